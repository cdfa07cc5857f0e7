//! The levels that need no search: the two of 1988 and the two below them.

use rand::Rng;
use rand::seq::IteratorRandom;

use crate::engine::{Level, Position, Square, SquareSet};

/// A classic level making up its mind, one candidate move at a time.
#[derive(Clone, Debug)]
pub struct Deliberation {
    level: Level,
    position: Position,
    waiting: SquareSet,
    best: SquareSet,
    best_value: i32,
}

impl Deliberation {
    pub fn new(level: Level, position: Position) -> Deliberation {
        let waiting = position.legal_moves();
        Deliberation { level, position, waiting, best: SquareSet::EMPTY, best_value: i32::MIN }
    }

    /// Values one more candidate and returns it; `None` once all are done.
    pub fn examine_next(&mut self) -> Option<Square> {
        let square = self.waiting.next()?;
        let value = match self.level {
            Level::Random => 0,
            Level::Greedy => self.position.flips(square).len() as i32,
            Level::Giga1 => gain(self.position, square),
            _ => gain(self.position, square) - best_reply(self.position, square),
        };
        if value > self.best_value {
            (self.best, self.best_value) = (SquareSet::EMPTY, value);
        }
        if value == self.best_value {
            self.best = self.best | square.into();
        }
        Some(square)
    }

    /// Examines what is left and draws lots among the best; `None` without a legal move.
    pub fn decide(mut self, rng: &mut impl Rng) -> Option<Square> {
        while self.examine_next().is_some() {}
        self.best.choose(rng)
    }
}

fn worth(square: Square) -> i32 {
    if SquareSet::CORNERS.contains(square) {
        100
    } else if SquareSet::EDGES.contains(square) {
        10
    } else {
        1
    }
}

/// The worth of the square played and of the discs it turns.
pub fn gain(position: Position, square: Square) -> i32 {
    worth(square) + position.flips(square).map(worth).sum::<i32>()
}

fn best_reply(position: Position, square: Square) -> i32 {
    let after = position.play(square.into()).expect("candidates are legal moves");
    after.legal_moves().map(|reply| gain(after, reply)).max().unwrap_or(0)
}
