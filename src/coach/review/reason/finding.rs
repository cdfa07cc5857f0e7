//! What a test of two lines comes up with, and what the tests have in common.

use crate::coach::review::flaw::Flaw;
use crate::coach::review::line::Step;
use crate::engine::{Square, SquareSet};

/// What happens later than this many plies into a line is not laid at the door of its first move.
pub const HORIZON: usize = 6;
/// With so few empty squares a player counts, and ideas about room to move no longer apply.
pub const COUNTABLE: usize = 8;
/// What builds up slowly is looked for this far into a line.
pub const FAR_HORIZON: usize = 10;
/// With so few, the lines run to the end of the game.
pub const ENDGAME: usize = 20;

/// A flaw, the facts for its words, and how to show it on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub flaw: Flaw,
    /// The square that the words name.
    pub square: Square,
    /// What the flaw counts, in the played line and in the best.
    pub counts: [usize; 2],
    /// How many moves of the played line it takes for the flaw to be plain.
    pub plies: usize,
    /// The squares to point at then.
    pub squares: SquareSet,
    /// The squares to point at as soon as the move is on the board.
    pub at_once: SquareSet,
    /// Of several reasons, the weightiest is named.
    pub(super) weight: usize,
}

impl Reason {
    /// One that is plain once `step` is played, and is about its square.
    pub(super) fn new(flaw: Flaw, weight: usize, step: Step) -> Reason {
        let Step { square, plies, .. } = step;
        let squares = square.into();
        Reason { flaw, square, counts: [0; 2], plies, squares, at_once: squares, weight }
    }

    pub(super) fn about(self, square: Square) -> Reason {
        Reason { square, ..self }.marking(square.into())
    }

    pub(super) fn counting(self, counts: [usize; 2]) -> Reason {
        Reason { counts, ..self }
    }

    pub(super) fn marking(self, squares: SquareSet) -> Reason {
        Reason { squares, at_once: squares, ..self }
    }

    /// For squares that mean nothing until so many moves have been played.
    pub(super) fn marking_after(self, plies: usize, squares: SquareSet) -> Reason {
        let at_once = if plies <= 1 { squares } else { SquareSet::EMPTY };
        Reason { plies, squares, at_once, ..self }
    }
}

pub fn count(squares: SquareSet) -> i32 {
    squares.len() as i32
}

/// By how much `more` exceeds `less`, if by `least` or more.
pub fn margin(more: usize, less: usize, least: usize) -> Option<usize> {
    more.checked_sub(less).filter(|&margin| margin >= least)
}
