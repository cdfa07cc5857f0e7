//! A sitting at the board: whose turn it is, pacing, the undo rules, and what is said and saved.
//!
//! Commands and the time go in, and [`Happening`]s come out. Who moves always follows from the
//! position, and the computer's moves pass the same check as a person's.

mod deal;
mod pace;
mod reactions;
#[cfg(test)]
mod tests;
mod thinking;
mod undo;

use rand::SeedableRng;
use rand::rngs::StdRng;

pub use deal::{Origin, deal};
pub use pace::Pace;

use crate::engine::classic::Deliberation;
use crate::engine::job::Job;
use crate::engine::{ByColor, IllegalMove, Level, Move, Position, Square};
use crate::records::{Ending, Seat, StoredGame, UndoRule};

/// What a person asks for, by mouse, finger or key alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Move),
    Undo,
    Redo,
    Hint,
    MoveNow,
    /// Holds two computers, or lets them go on.
    Pause,
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    Moved,
    Refused(IllegalMove),
    TookBack,
    Redone,
    Hinted(Square),
    /// A person has no move and has to pass.
    MustPass,
    LongWait,
    /// End was pressed.
    Stopped,
    /// It is time for the final evaluation.
    Verdict,
    Think(Job),
    StopThinking,
}

/// The options that bear on the table. They may change at any time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HouseRules {
    pub pace: Pace,
    pub passes_automatically: bool,
}

enum Phase {
    /// The last move is being shown. A person need not wait for that; the computer does.
    Settling {
        until: f64,
    },
    /// For a person, who is teased once if they take long.
    Waiting {
        teased_at: Option<f64>,
    },
    Pondering {
        deliberation: Deliberation,
        candidate: Option<Square>,
        next_at: f64,
    },
    Searching(thinking::Search),
    /// A move that nobody has to be asked for.
    Due {
        played: Move,
        at: f64,
    },
    Paused,
    Finished,
}

pub struct Table {
    stored: StoredGame,
    rules: HouseRules,
    phase: Phase,
    /// Moves that were taken back, the next to redo last.
    undone: Vec<Move>,
    hint: Option<Square>,
    now: f64,
    rng: StdRng,
    happenings: Vec<Happening>,
}

impl Table {
    /// Takes up a new or a stored game. The computer does nothing before `ready_at`.
    pub fn new(mut stored: StoredGame, rules: HouseRules, ready_at: f64, seed: u64) -> Table {
        if !stored.ending.is_final() {
            let is_over = stored.game.position().is_over();
            stored.ending = if is_over { Ending::PlayedOut } else { Ending::InProgress };
        }
        Table {
            stored,
            rules,
            phase: Phase::Settling { until: ready_at },
            undone: Vec::new(),
            hint: None,
            now: 0.0,
            rng: StdRng::seed_from_u64(seed),
            happenings: Vec::new(),
        }
    }

    pub fn stored(&self) -> &StoredGame {
        &self.stored
    }

    pub fn position(&self) -> Position {
        self.stored.game.position()
    }

    pub fn computers(&self) -> ByColor<bool> {
        ByColor::from_fn(|color| matches!(self.stored.seats[color], Seat::Computer(_)))
    }

    pub fn is_watched(&self) -> bool {
        self.computers() == ByColor { black: true, white: true }
    }

    pub fn is_over(&self) -> bool {
        self.stored.ending.is_final()
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.phase, Phase::Paused)
    }

    pub fn is_persons_turn(&self) -> bool {
        !self.is_over() && self.level_to_move().is_none()
    }

    pub fn can_hint(&self) -> bool {
        self.is_persons_turn() && !self.position().must_pass() && !self.awaits_engine()
    }

    pub fn can_hurry(&self) -> bool {
        !self.is_persons_turn() && self.progress().is_some()
    }

    pub fn hint(&self) -> Option<Square> {
        self.hint
    }

    pub fn set_rules(&mut self, rules: HouseRules) {
        let before = std::mem::replace(&mut self.rules, rules);
        if before.passes_automatically != rules.passes_automatically
            && self.position().must_pass()
            && self.is_persons_turn()
        {
            self.begin_turn(0.0);
        }
    }

    /// A command that does not fit the moment does nothing.
    pub fn apply(&mut self, command: Command, now: f64) {
        self.now = now;
        match command {
            Command::Play(played) if self.is_persons_turn() => self.play(played),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Hint if self.can_hint() => self.search(),
            Command::MoveNow if self.can_hurry() => self.move_now(),
            Command::Pause if self.is_paused() => self.begin_turn(0.0),
            Command::Pause if self.is_watched() && !self.is_over() => self.enter(Phase::Paused),
            Command::End if !self.is_over() => {
                self.stored.ending = Ending::Stopped;
                self.happenings.push(Happening::Stopped);
                self.begin_turn(0.0);
            }
            _ => {}
        }
    }

    /// When [`Table::advance`] next has something to do.
    pub fn due_at(&self) -> Option<f64> {
        match self.phase {
            Phase::Settling { until: at }
            | Phase::Pondering { next_at: at, .. }
            | Phase::Due { at, .. } => Some(at),
            Phase::Waiting { teased_at } => teased_at,
            Phase::Searching(_) | Phase::Paused | Phase::Finished => None,
        }
    }

    /// Does what has fallen due. Play stands still while this is not called.
    pub fn advance(&mut self, now: f64) {
        self.now = now;
        while self.due_at().is_some_and(|at| at <= now) {
            match self.phase {
                Phase::Settling { .. } => self.take_turn(),
                Phase::Due { played, .. } => self.play(played),
                Phase::Pondering { .. } => self.ponder(),
                _ => {
                    self.phase = Phase::Waiting { teased_at: None };
                    self.happenings.push(Happening::LongWait);
                }
            }
        }
    }

    /// The board is in view again. The time away is no long wait, and no move is sprung on anyone.
    pub fn come_back(&mut self, now: f64) {
        match &mut self.phase {
            Phase::Waiting { teased_at: Some(at) } => *at = now + Pace::PATIENCE,
            Phase::Settling { until: at } | Phase::Due { at, .. } => {
                *at = at.max(now + self.rules.pace.breath)
            }
            Phase::Pondering { next_at, .. } => *next_at = next_at.max(now),
            _ => {}
        }
    }

    pub fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.happenings)
    }

    fn level_to_move(&self) -> Option<Level> {
        match self.stored.seats[self.position().to_move()] {
            Seat::Computer(level) => Some(level),
            Seat::Player(_) | Seat::Named(_) => None,
        }
    }

    fn play(&mut self, played: Move) {
        let before = self.position();
        if let Err(refusal) = self.stored.game.play(played) {
            return self.happenings.push(Happening::Refused(refusal));
        }
        self.undone.clear();
        self.happenings.push(Happening::Moved);
        let pace = self.rules.pace;
        let showing =
            played.square().map_or(Pace::PASS, |square| pace.move_duration(before, square));
        let rest = match self.stored.undo {
            _ if self.position().is_over() => Pace::BEFORE_VERDICT,
            UndoRule::Once if self.can_undo() => Pace::SECOND_THOUGHTS,
            _ => pace.breath,
        };
        self.begin_turn(showing + rest);
    }

    /// After any change to the game: nothing happens by itself for `seconds`.
    fn begin_turn(&mut self, seconds: f64) {
        if self.position().is_over() {
            self.stored.ending = Ending::PlayedOut;
        }
        self.hint = None;
        self.enter(Phase::Settling { until: self.now + seconds });
    }

    fn take_turn(&mut self) {
        let must_pass = self.position().must_pass();
        match self.level_to_move() {
            _ if self.is_over() => {
                self.phase = Phase::Finished;
                self.happenings.push(Happening::Verdict);
            }
            Some(level) if !must_pass => self.think(level),
            None if !must_pass => {
                self.phase = Phase::Waiting { teased_at: Some(self.now + Pace::PATIENCE) };
            }
            None if !self.rules.passes_automatically => {
                self.phase = Phase::Waiting { teased_at: None };
                self.happenings.push(Happening::MustPass);
            }
            _ => self.phase = Phase::Due { played: Move::Pass, at: self.now },
        }
    }

    fn enter(&mut self, phase: Phase) {
        if self.awaits_engine() {
            self.happenings.push(Happening::StopThinking);
        }
        self.phase = phase;
    }
}
