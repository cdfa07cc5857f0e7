//! A player's standing in the endgame training, which picks their next puzzle.

use std::ops::RangeInclusive;

use nanoserde::{DeRon, SerRon};

use crate::records::players::rating::expected_score;

const EMPTY_SQUARES: RangeInclusive<i32> = 6..=20;
/// A puzzle is rated so many points for each of its empty squares.
const POINTS_PER_SQUARE: i32 = 100;
const FIRST_RATING: i32 = 700;
/// The most that one puzzle moves the rating, at first and after so many.
const STAKES: (f64, f64) = (120.0, 40.0);
const SETTLING_PUZZLES: u32 = 10;
pub const RUN_SECONDS: f64 = 180.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Endgames {
    pub rating: i32,
    pub tried: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The most puzzles solved in one timed run.
    pub best_run: u32,
}

impl Default for Endgames {
    fn default() -> Endgames {
        Endgames { rating: FIRST_RATING, tried: 0, streak: 0, best_streak: 0, best_run: 0 }
    }
}

impl Endgames {
    /// Those of the next puzzle: in turn one fewer than fits the rating, as many, and one more.
    pub fn next_empties(self) -> usize {
        let fitting = (self.rating + POINTS_PER_SQUARE / 2) / POINTS_PER_SQUARE;
        within_range(fitting + (self.tried % 3) as i32 - 1)
    }

    /// A run begins with the shortest, and gets a square longer with every second that is solved.
    pub fn empties_in_run(solved: u32) -> usize {
        within_range(EMPTY_SQUARES.start() + solved as i32 / 2)
    }

    /// Counts the first try at a puzzle.
    pub fn note(&mut self, empties: usize, is_solved: bool) {
        let expected = expected_score(f64::from(empties as i32 * POINTS_PER_SQUARE - self.rating));
        let stake = if self.tried < SETTLING_PUZZLES { STAKES.0 } else { STAKES.1 };
        let change = stake * (f64::from(u8::from(is_solved)) - expected);
        self.rating = self.rating.saturating_add(change.round() as i32).max(0);
        self.tried = self.tried.saturating_add(1);
        self.streak = if is_solved { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    /// The rating is that of the copy with more puzzles behind it.
    pub(super) fn absorb(&mut self, other: Endgames) {
        let (best_streak, best_run) =
            (self.best_streak.max(other.best_streak), self.best_run.max(other.best_run));
        *self = Endgames {
            best_streak,
            best_run,
            ..if other.tried > self.tried { other } else { *self }
        };
    }
}

fn within_range(empties: i32) -> usize {
    empties.clamp(*EMPTY_SQUARES.start(), *EMPTY_SQUARES.end()) as usize
}
