//! Leanings that a player can spot in an opponent, and use.

use crate::engine::{Position, Square, SquareSet};

/// The sixteen squares in the middle of the board.
const MIDDLE: SquareSet = SquareSet::from_bits(0x0000_3C3C_3C3C_0000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    GrabsDiscs,
    HugsEdges,
    /// Even those beside a corner that is taken, where there is nothing to fear.
    FearsSquaresBesideCorners,
    /// Shuns the edges, though not the corners.
    KeepsToTheMiddle,
}

impl Habit {
    /// How much the move is after the habit's taste; negative if it goes against it.
    pub fn shown_by(self, position: Position, square: Square) -> f32 {
        let is_in = |squares: SquareSet| f32::from(squares.contains(square));
        match self {
            Habit::GrabsDiscs => position.flips(square).len() as f32,
            Habit::HugsEdges => is_in(SquareSet::EDGES),
            Habit::FearsSquaresBesideCorners => -is_in(SquareSet::BESIDE_CORNERS),
            Habit::KeepsToTheMiddle => {
                is_in(MIDDLE) / 4.0 - is_in(SquareSet::EDGES & !SquareSet::CORNERS)
            }
        }
    }
}
