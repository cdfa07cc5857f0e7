//! The game on the table, and the commands that change it.

use super::{Pace, Played, undo};
use crate::engine::{Color, IllegalMove, Move, Position};
use crate::platform::Now;
use crate::records::{Ending, Records, StoredGame, UndoRule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Color, Move),
    Undo,
    Redo,
    /// Holds two computers, or lets them go on.
    Pause,
    /// Ends the game with no result.
    Stop,
    Resign(Color),
    /// The player has had help, so the game is no longer rated.
    AcceptHelp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved(Played),
    Refused(IllegalMove),
    TookBack,
    /// With the last of the moves that came back.
    Redone(Played),
    /// Or let go on.
    Paused,
    /// Stopped or resigned.
    BrokenOff,
    Helped,
    /// The end has been seen, and it is time for the final evaluation.
    Concluded,
}

/// How much of the board the players can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    /// Another screen is up.
    Elsewhere,
    /// A menu or window lies over it.
    Partly,
    Wholly,
}

pub struct Table {
    stored: StoredGame,
    /// Until then the last move is being shown. A person need not wait for that; the computer does.
    settles_at: Option<f64>,
    /// Play waits for the players to look.
    is_held: bool,
    events: Vec<Event>,
}

impl Table {
    /// Takes up a new or a stored game, which is ready at `settles_at`.
    pub fn new(mut stored: StoredGame, settles_at: f64) -> Table {
        if !stored.ending.is_final() {
            let is_over = stored.game.position().is_over();
            stored.ending = if is_over { Ending::PlayedOut } else { Ending::InProgress };
        }
        Table { stored, settles_at: Some(settles_at), is_held: false, events: Vec::new() }
    }

    pub fn stored(&self) -> &StoredGame {
        &self.stored
    }

    pub fn position(&self) -> Position {
        self.stored.game.position()
    }

    pub fn is_over(&self) -> bool {
        self.stored.ending.is_final()
    }

    /// Whether the game is over, and that has been told.
    pub fn is_concluded(&self) -> bool {
        self.is_over() && self.settles_at.is_none()
    }

    pub fn is_paused(&self) -> bool {
        self.stored.is_paused && !self.is_over()
    }

    pub fn is_watched(&self) -> bool {
        !Color::ALL.into_iter().any(|side| undo::is_by_hand(&self.stored, side))
    }

    /// Whether the last move has been seen, and nothing holds up the next.
    pub fn is_ready(&self) -> bool {
        self.settles_at.is_none() && !self.is_held && !self.is_paused() && !self.is_over()
    }

    pub fn can_undo(&self) -> bool {
        undo::target(&self.stored).is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.stored.undone.is_empty() && !self.is_over()
    }

    /// A command that does not fit the moment does nothing.
    pub fn apply(&mut self, command: Command, now: Now, pace: Pace) {
        let (event, rest) = match (command, undo::target(&self.stored)) {
            (Command::Undo, Some(kept)) => {
                undo::take_back(&mut self.stored, kept);
                (Event::TookBack, 0.0)
            }
            _ if self.is_over() => return,
            (Command::Play(side, played), _) if side == self.position().to_move() => {
                match self.play(played) {
                    Ok(played) => (Event::Moved(played), self.rest_after(played, pace)),
                    Err(refusal) => return self.events.push(Event::Refused(refusal)),
                }
            }
            (Command::Redo, _) => match undo::redo(&mut self.stored) {
                Some(last) => (Event::Redone(last), pace.move_duration(last) + pace.breath),
                None => return,
            },
            (Command::Pause, _) if self.is_watched() => {
                self.stored.is_paused ^= true;
                (Event::Paused, 0.0)
            }
            (Command::Stop, _) => self.break_off(Ending::Stopped),
            (Command::Resign(side), _) => self.break_off(Ending::Resigned(side)),
            (Command::AcceptHelp, _) => {
                self.stored.assisted = true;
                return self.events.push(Event::Helped);
            }
            _ => return,
        };
        if self.position().is_over() {
            self.stored.ending = Ending::PlayedOut;
        }
        self.stored.ended = self.is_over().then_some(now.unix);
        self.settles_at = Some(now.seconds + rest);
        self.events.push(event);
    }

    /// Lets time pass. What would be lost on players who are not looking waits for them: the
    /// evaluation, a game that they only watch, and their moment for a second thought.
    pub fn advance(&mut self, now: f64, attention: Attention, pace: Pace) {
        let was_held = self.is_held;
        self.is_held = match attention {
            Attention::Wholly => false,
            _ if self.is_over() || self.invites_second_thoughts() => true,
            _ => attention == Attention::Elsewhere && self.is_watched(),
        };
        if was_held {
            self.settles_at = self.settles_at.map(|at| at.max(now + pace.breath));
        }
        if !self.is_held && self.settles_at.take_if(|at| *at <= now).is_some() && self.is_over() {
            self.events.push(Event::Concluded);
        }
    }

    /// When [`Table::advance`] next has something to do.
    pub fn due_at(&self) -> Option<f64> {
        self.settles_at.filter(|_| !self.is_held)
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn save(&mut self, records: &mut Records) {
        records.save_game(&mut self.stored);
    }

    /// An unfinished game goes to the history, to be resumed from there.
    pub fn leave(mut self, records: &mut Records) {
        if !self.is_over() {
            self.stored.ending = Ending::SetAside;
            self.save(records);
        }
    }

    fn play(&mut self, played: Move) -> Result<Played, IllegalMove> {
        let before = self.position();
        self.stored.game.play(played)?;
        self.stored.undone.clear();
        Ok(Played::of(before, played))
    }

    fn break_off(&mut self, ending: Ending) -> (Event, f64) {
        self.stored.ending = ending;
        self.stored.undone.clear();
        (Event::BrokenOff, 0.0)
    }

    fn invites_second_thoughts(&self) -> bool {
        self.stored.undo == UndoRule::Once && self.can_undo()
    }

    /// Seconds in which nothing happens by itself after a move.
    fn rest_after(&self, played: Played, pace: Pace) -> f64 {
        let showing = played.square.map_or(Pace::PASS, |_| pace.move_duration(played));
        showing
            + match self.position().is_over() {
                true => Pace::BEFORE_VERDICT,
                false if self.invites_second_thoughts() => Pace::SECOND_THOUGHTS,
                false => pace.breath,
            }
    }
}
