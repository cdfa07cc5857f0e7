//! A person at this screen. Their moves come as commands; here are their hint and their patience.

use super::search::Search;
use super::{Decision, Turn};
use crate::engine::{Level, Move, Square};
use crate::table::{Attention, Pace};

const HINT_MILLIS: u32 = 500;

#[derive(Default)]
pub struct Person {
    hint: Hint,
    /// When they will have kept the others waiting, while they look at the board.
    teased_at: Option<f64>,
    /// They were teased, or told to pass.
    was_prompted: bool,
}

#[derive(Default)]
enum Hint {
    #[default]
    Unasked,
    Wanted,
    Searching(Search),
    Given(Square),
}

impl Person {
    pub fn hint(&self) -> Option<Square> {
        if let Hint::Given(square) = self.hint { Some(square) } else { None }
    }

    pub fn awaits_hint(&self) -> bool {
        matches!(self.hint, Hint::Wanted | Hint::Searching(_))
    }

    pub fn ask_for_hint(&mut self) {
        self.hint = Hint::Wanted;
    }

    pub(super) fn progress(&self) -> Option<f32> {
        if let Hint::Searching(search) = &self.hint { Some(search.done) } else { None }
    }

    pub(super) fn due_at(&self) -> Option<f64> {
        self.teased_at
    }

    pub(super) fn act(&mut self, turn: &mut Turn) -> Option<Decision> {
        if let Hint::Wanted = self.hint {
            self.hint = Hint::Searching(Search::start(Level::Max, HINT_MILLIS, turn));
        }
        if let Hint::Searching(search) = &mut self.hint {
            (self.teased_at, self.was_prompted) = (None, true);
            let square = search.outcome(false, turn)?;
            self.hint = Hint::Given(square);
            return Some(Decision::Hint(square));
        }
        let must_pass = turn.position.must_pass();
        if turn.is_ready && must_pass && turn.passes_unasked {
            return Some(Decision::Play(Move::Pass));
        }
        let is_waited_for = turn.is_ready
            && turn.attention == Attention::Wholly
            && turn.is_impatient
            && !self.was_prompted;
        let wait = if must_pass { 0.0 } else { Pace::PATIENCE };
        self.teased_at = is_waited_for.then(|| self.teased_at.unwrap_or(turn.now + wait));
        self.teased_at.take_if(|at| *at <= turn.now)?;
        self.was_prompted = true;
        Some(if must_pass { Decision::TellMustPass } else { Decision::Tease })
    }
}
