//! The computer making up its mind: the 1988 levels in plain view, the others in the background.

use rand::Rng;

use super::{Happening, Phase, Table};
use crate::engine::classic::Deliberation;
use crate::engine::job::{Job, Report};
use crate::engine::{Level, Square};

const MOVE_MILLIS: u32 = 2000;
const HINT_MILLIS: u32 = 500;
/// Who stands in if the engine cannot be had.
const UNDERSTUDY: Level = Level::Giga2;

/// What the engine has reported so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Search {
    done: f32,
    best: Option<Square>,
    /// The player will not wait: the first move that the engine names is played.
    is_hurried: bool,
}

impl Table {
    /// The share of its work that the computer has done, while it thinks.
    pub fn progress(&self) -> Option<f32> {
        match &self.phase {
            Phase::Pondering { deliberation, .. } => {
                let (done, total) = deliberation.progress();
                Some(done as f32 / total as f32)
            }
            Phase::Searching(search) => Some(search.done),
            _ => None,
        }
    }

    /// The move that Giga 2 is looking at.
    pub fn candidate(&self) -> Option<Square> {
        if let Phase::Pondering { candidate, .. } = self.phase { candidate } else { None }
    }

    pub fn awaits_engine(&self) -> bool {
        matches!(self.phase, Phase::Searching(_))
    }

    /// Takes a report on the job of the last [`Happening::Think`].
    pub fn hear(&mut self, report: &Report) {
        let Phase::Searching(search) = &mut self.phase else { return };
        match *report {
            Report::Progress { best, .. } if search.is_hurried => self.conclude(best),
            Report::Progress { done, best } => (search.done, search.best) = (done, Some(best)),
            Report::Move(square) => self.conclude(square),
            _ => {}
        }
    }

    /// The engine was taken away for another job: asks again.
    pub fn ask_again(&mut self) {
        if self.awaits_engine() {
            self.search();
        }
    }

    /// The engine failed. The game goes on, but no longer counts for a rating.
    pub fn do_without_engine(&mut self) {
        if self.awaits_engine() {
            self.stored.assisted = true;
            self.conclude_deliberation(Deliberation::new(UNDERSTUDY, self.position()));
        }
    }

    pub(super) fn think(&mut self, level: Level) {
        let deliberation = Deliberation::new(level, self.position());
        match level {
            _ if level.needs_engine() => self.search(),
            Level::Giga2 => {
                self.phase = Phase::Pondering { deliberation, candidate: None, next_at: self.now };
            }
            _ => self.conclude_deliberation(deliberation),
        }
    }

    /// Asks the engine for the computer's move or, on a person's turn, for a hint.
    pub(super) fn search(&mut self) {
        let position = self.position();
        let (level, millis) = match self.level_to_move() {
            Some(level) => (level, MOVE_MILLIS),
            None => (Level::Max, HINT_MILLIS),
        };
        self.phase = Phase::Searching(Search::default());
        let job = Job::Move { level, position, seed: self.rng.random(), millis };
        self.happenings.push(Happening::Think(job));
    }

    /// Examines one more candidate, or decides if there is none.
    pub(super) fn ponder(&mut self) {
        let Phase::Pondering { deliberation, candidate, next_at } = &mut self.phase else { return };
        *candidate = deliberation.examine_next();
        *next_at += self.rules.pace.pondering / deliberation.progress().1 as f64;
        if candidate.is_none() {
            self.move_now();
        }
    }

    pub(super) fn move_now(&mut self) {
        match &mut self.phase {
            Phase::Pondering { deliberation, .. } => {
                let deliberation = deliberation.clone();
                self.conclude_deliberation(deliberation);
            }
            Phase::Searching(Search { best: Some(best), .. }) => {
                let best = *best;
                self.conclude(best);
            }
            Phase::Searching(search) => search.is_hurried = true,
            _ => {}
        }
    }

    fn conclude_deliberation(&mut self, deliberation: Deliberation) {
        let square = deliberation.decide(&mut self.rng).expect("nobody thinks without a move");
        self.conclude(square);
    }

    fn conclude(&mut self, square: Square) {
        if !self.position().legal_moves().contains(square) {
            return self.do_without_engine();
        }
        if self.is_persons_turn() {
            self.enter(Phase::Waiting { teased_at: None });
            self.hint = Some(square);
            self.stored.assisted = true;
            self.happenings.push(Happening::Hinted(square));
        } else {
            self.enter(Phase::Due { played: square.into(), at: self.now });
        }
    }
}
