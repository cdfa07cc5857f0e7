//! The connection to one room, which is dialled again whenever it breaks.

use crate::platform::{NetworkEvent, NetworkRequest};
use crate::records::{Ending, Prints};
use crate::relay::{FromRelay, LiveLink, Refusal, State};

/// A relay is never silent for so many seconds, so the line is cut.
const SILENCE: f64 = 15.0;
const DIALLING: f64 = 8.0;
/// The seconds before each further try.
const PAUSES: [f64; 4] = [0.25, 1.0, 2.0, 4.0];

pub(super) struct Line {
    pub link: LiveLink,
    pub phase: Phase,
    /// When the phase has lasted long enough.
    due: f64,
    /// Tries that have failed since the relay last told of the game.
    pub failures: usize,
    /// Why the relay ended the last of them.
    pub refusal: Option<Refusal>,
    /// Only a player is told them.
    pub prints: Option<Prints>,
    /// The relay's last word on this connection, and when it came.
    pub state: Option<(State, f64)>,
    /// The table has yet to follow that.
    pub is_unheeded: bool,
    /// The round, the number of moves and the ending that the relay was last sent.
    pub sent: Option<(u32, usize, Ending)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Resting,
    Dialling,
    /// The relay waits for the first message.
    Opened,
    Talking,
    /// Dialling again would not help, or would push another window out. It waits for the player.
    Dormant,
    /// It waits until a game is put on the table.
    Disputed,
}

impl Line {
    pub fn to(link: LiveLink) -> Line {
        let (failures, refusal, prints, state, is_unheeded, sent) = Default::default();
        let (phase, due) = (Phase::Resting, 0.0);
        Line { link, phase, due, failures, refusal, prints, state, is_unheeded, sent }
    }

    /// Returns what the relay has said, unless that is kept here.
    pub fn hear(&mut self, event: &NetworkEvent, now: f64) -> Option<FromRelay> {
        match (event, self.phase) {
            (NetworkEvent::Opened, Phase::Dialling) => self.phase = Phase::Opened,
            (NetworkEvent::Closed, Phase::Dialling | Phase::Opened | Phase::Talking) => {
                self.fail(None, now)
            }
            (NetworkEvent::Heard(text), Phase::Opened | Phase::Talking) => {
                self.due = now + SILENCE;
                match FromRelay::parse(text)? {
                    FromRelay::Seats(prints) => self.prints = Some(prints),
                    FromRelay::State(state) => {
                        (self.state, self.is_unheeded) = (Some((state, now)), true);
                        (self.failures, self.refusal) = (0, None);
                    }
                    FromRelay::Refused(refusal) => self.fail(Some(refusal), now),
                    message => return Some(message),
                }
            }
            _ => {}
        }
        None
    }

    /// Gives up on a silent relay, and dials if it is time and it `may`.
    pub fn advance(&mut self, now: f64, may_dial: bool) -> Option<NetworkRequest> {
        self.due_at(may_dial).filter(|&due| due <= now)?;
        if self.phase != Phase::Resting {
            self.fail(None, now);
            return Some(NetworkRequest::Disconnect);
        }
        (self.phase, self.due) = (Phase::Dialling, now + DIALLING);
        Some(NetworkRequest::Connect(self.link.socket_address()))
    }

    pub fn due_at(&self, may_dial: bool) -> Option<f64> {
        match self.phase {
            Phase::Dormant | Phase::Disputed => None,
            Phase::Resting if !may_dial => None,
            _ => Some(self.due),
        }
    }

    /// Dials at once if it is in this phase.
    pub fn wake_from(&mut self, phase: Phase) {
        if self.phase == phase {
            (self.phase, self.due) = (Phase::Resting, 0.0);
        }
    }

    pub fn hang_up(&mut self, phase: Phase) {
        (self.phase, self.prints, self.state, self.sent) = (phase, None, None, None);
    }

    fn fail(&mut self, refusal: Option<Refusal>, now: f64) {
        use Refusal::{Garbled, Idle, Replaced, Taken};
        let is_lasting = matches!(refusal, Some(Garbled | Idle | Replaced | Taken));
        self.hang_up(if is_lasting { Phase::Dormant } else { Phase::Resting });
        self.due = now + PAUSES[self.failures.min(PAUSES.len() - 1)];
        (self.failures, self.refusal) = (self.failures + 1, refusal);
    }
}
