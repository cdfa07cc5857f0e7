//! The game on the table, and the commands that change it.

use super::clock::{self, Alarm};
use super::{Pace, Played, by_link, undo};
use crate::engine::{Color, IllegalMove, Move, Position};
use crate::platform::Now;
use crate::records::{Ending, StoredGame, UndoRule};
use crate::store::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Color, Move),
    Undo,
    Redo,
    /// Holds two computers or the clocks, or lets them go on.
    Pause,
    /// Ends the game with no result.
    Stop,
    Resign(Color),
    /// The player has had help, so the game is no longer rated.
    AcceptHelp,
    /// Giga 2 moves for a level, which therefore cannot be beaten in this game.
    AcceptStandIn,
    /// The link has gone to the friend.
    MarkShared,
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
    /// Stopped, resigned or lost on time.
    BrokenOff,
    /// The person to move has little time left.
    TimeIsShort,
    /// The players look away, and the clock that was running stands still.
    ClockStopped,
    Helped,
    Shared,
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
    pub(super) stored: StoredGame,
    /// Until then the last move is being shown. A person need not wait for that; the computer does.
    settles_at: Option<f64>,
    /// Play waits for the players to look.
    is_held: bool,
    /// While a clock runs, the time up to which it has been charged.
    pub(super) charged_until: Option<f64>,
    /// While the moves of a friend's link are being shown: the game at their end, as it is saved.
    arrived: Option<StoredGame>,
    /// Of a live game: both players are at the relay, and its clock runs.
    pub(super) is_together: bool,
    pub(super) is_relay_timing: bool,
    pub(super) events: Vec<Event>,
}

impl Table {
    /// Takes up a new or a stored game, which is ready at `settles_at`.
    pub fn new(mut stored: StoredGame, settles_at: f64) -> Table {
        if !stored.ending.is_final() {
            let is_over = stored.game.position().is_over();
            stored.ending = if is_over { Ending::PlayedOut } else { Ending::InProgress };
        }
        Table {
            stored,
            settles_at: Some(settles_at),
            is_held: false,
            charged_until: None,
            arrived: None,
            is_together: false,
            is_relay_timing: false,
            events: Vec::new(),
        }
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

    pub fn is_timed(&self) -> bool {
        self.stored.clocks.is_some()
    }

    pub fn is_live(&self) -> bool {
        self.stored.live.is_some()
    }

    /// Whether there are clocks that start and stop here, and not at a relay.
    pub fn keeps_time(&self) -> bool {
        self.is_timed() && !self.is_live()
    }

    pub fn can_pause(&self) -> bool {
        (self.is_watched() || self.keeps_time()) && !self.is_over()
    }

    /// Whether the board must not be seen, since looking at it would cost no time.
    pub fn is_covered(&self) -> bool {
        self.keeps_time() && !self.is_over() && (self.is_held || self.is_paused())
    }

    /// Whether a person who has no move is spared the press of Pass, whatever their options.
    pub fn passes_unasked(&self) -> bool {
        self.is_timed() || self.stored.link.is_some()
    }

    /// Whether a person who takes long keeps anyone waiting for nothing.
    pub fn is_impatient(&self) -> bool {
        !self.is_timed() && self.stored.link.is_none()
    }

    pub fn can_send(&self) -> bool {
        self.arrived.is_none() && by_link::turn_link_of(&self.stored, "").is_some()
    }

    /// Goes back to the player's last disc, so that the friend's answer can be seen to be played.
    pub fn show_arrival(&mut self) {
        let Some(friend) = self.stored.friend() else { return };
        let (before, discs) = by_link::latest_of_friend(&self.stored.game, friend);
        if !discs.is_empty() {
            self.arrived = Some(self.stored.clone());
            self.stored.game = self.stored.game.truncated(before);
            self.stored.ending = Ending::InProgress;
        }
    }

    pub fn is_arriving(&self) -> bool {
        self.arrived.is_some()
    }

    /// The next of the moves that are being shown.
    pub fn arriving_move(&self) -> Option<Move> {
        self.arrived.as_ref()?.game.moves().get(self.stored.game.moves().len()).copied()
    }

    /// Whether the last move has been seen, and nothing holds up the next.
    pub fn is_ready(&self) -> bool {
        self.settles_at.is_none() && !self.is_held && !self.is_paused() && !self.is_over()
    }

    pub fn can_undo(&self) -> bool {
        match self.is_together {
            true => undo::has_disc_by_hand(&self.stored) && !self.is_over(),
            false => undo::target(&self.stored).is_some() && !self.is_paused(),
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.stored.undone.is_empty() && !self.is_over() && !self.is_paused()
    }

    /// A command that does not fit the moment does nothing.
    pub fn apply(&mut self, command: Command, now: Now, pace: Pace) {
        self.charge(now);
        let is_ending = matches!(command, Command::Stop | Command::Resign(_));
        if let Some(arrived) = self.arrived.take_if(|_| is_ending) {
            self.stored = arrived;
        }
        let before = self.stored.game.clone();
        let (event, rest) = match (command, undo::target(&self.stored)) {
            (Command::Play(..) | Command::Undo | Command::Redo, _) if self.is_paused() => return,
            (Command::Undo, Some(kept)) => {
                undo::take_back(&mut self.stored, kept);
                (Event::TookBack, 0.0)
            }
            (Command::MarkShared, _) => {
                by_link::mark_shared(&mut self.stored);
                return self.events.push(Event::Shared);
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
            (Command::Pause, _) if self.can_pause() => {
                self.stored.is_paused ^= true;
                (Event::Paused, 0.0)
            }
            (Command::Stop, _) if !self.is_relay_timing => self.break_off(Ending::Stopped),
            (Command::Resign(side), _) => self.break_off(Ending::Resigned(side)),
            (Command::AcceptHelp | Command::AcceptStandIn, _) => {
                self.stored.had_stand_in |= command == Command::AcceptStandIn;
                self.stored.assisted = true;
                return self.events.push(Event::Helped);
            }
            _ => return,
        };
        if let Some(clocks) = &mut self.stored.clocks {
            clocks.settle_increments(&before, &self.stored.game);
        }
        self.end_turn(event, now, rest);
    }

    /// Lets time pass. What would be lost on players who are not looking waits for them: the
    /// evaluation, a game that they only watch, one on the clock, and their moment for a second
    /// thought.
    pub fn advance(&mut self, now: Now, attention: Attention, pace: Pace) {
        self.charge(now);
        let (now, was_held) = (now.seconds, self.is_held);
        self.is_held = match attention {
            Attention::Wholly => false,
            _ if self.is_over() || self.keeps_time() || self.invites_second_thoughts() => true,
            _ => attention == Attention::Elsewhere && self.is_watched(),
        };
        if self.charged_until.take_if(|_| self.is_held).is_some() {
            self.events.push(Event::ClockStopped);
        }
        if was_held {
            self.settles_at = self.settles_at.map(|at| at.max(now + pace.breath));
        }
        if !self.is_held && self.settles_at.take_if(|at| *at <= now).is_some() && self.is_over() {
            self.events.push(Event::Concluded);
        }
    }

    /// Starts the clock of the side to move, once the last move has been seen. A pass is free.
    pub fn start_clock(&mut self, now: f64) {
        if self.keeps_time() && self.is_ready() && !self.position().must_pass() {
            self.charged_until.get_or_insert(now);
        }
    }

    /// The side to move has made up its mind, and what time it takes to show that is free.
    pub fn stop_clock(&mut self) {
        self.charged_until = None;
    }

    /// When [`Table::advance`] next has something to do.
    pub fn due_at(&self) -> Option<f64> {
        let tick = || Some(self.charged_until? + clock::next_tick(&self.stored)?);
        self.settles_at.filter(|_| !self.is_held).or_else(tick)
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn save(&mut self, store: &mut Store) {
        if !self.is_arriving() {
            store.save_game(&mut self.stored);
        }
    }

    /// An unfinished game goes to the history, to be resumed from there.
    pub fn leave(mut self, store: &mut Store) {
        if !self.is_over() {
            self.stored.ending = Ending::SetAside;
            self.save(store);
        }
    }

    fn charge(&mut self, now: Now) {
        let Some(until) = &mut self.charged_until else { return };
        let millis = ((now.seconds - *until) * 1000.0).round() as u32;
        *until += f64::from(millis) / 1000.0;
        match clock::charge(&mut self.stored, millis) {
            Some(Alarm::Warning) => self.events.push(Event::TimeIsShort),
            Some(Alarm::TimeIsUp) => {
                let (event, _) = self.break_off(Ending::OutOfTime(self.position().to_move()));
                self.end_turn(event, now, Pace::PASS);
            }
            None => {}
        }
    }

    /// Nothing happens by itself for `rest` seconds, and no clock runs.
    pub(super) fn end_turn(&mut self, event: Event, now: Now, rest: f64) {
        if self.position().is_over() {
            self.stored.ending = Ending::PlayedOut;
        }
        self.stored.ended = self.is_over().then_some(now.unix);
        if let Some(arrived) = self.arrived.take_if(|it| it.game == self.stored.game) {
            self.stored = arrived;
        }
        (self.settles_at, self.charged_until) = (Some(now.seconds + rest), None);
        self.events.push(event);
    }

    fn play(&mut self, played: Move) -> Result<Played, IllegalMove> {
        let before = self.position();
        self.stored.game.play(played)?;
        self.stored.undone.clear();
        if played != Move::Pass && !self.is_arriving() {
            by_link::mark_unshared(&mut self.stored);
        }
        Ok(Played::of(before, played))
    }

    fn break_off(&mut self, ending: Ending) -> (Event, f64) {
        self.stored.ending = ending;
        self.stored.undone.clear();
        by_link::mark_unshared(&mut self.stored);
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
