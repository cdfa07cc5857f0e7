//! The shapes on the board that the coach talks about.

use crate::engine::board::COLUMN_A;
use crate::engine::{Color, Position, Square, SquareSet};

const COLUMN_H: u64 = COLUMN_A << 7;

fn widened(bits: u64) -> u64 {
    bits | (bits & !COLUMN_H) << 1 | (bits & !COLUMN_A) >> 1
}

fn heightened(bits: u64) -> u64 {
    bits | bits << 8 | bits >> 8
}

/// `squares` and all that touch them by a side or a corner.
pub fn around(squares: SquareSet) -> SquareSet {
    SquareSet::from_bits(heightened(widened(squares.bits())))
}

/// `squares` and all that share a side with them.
fn beside(squares: SquareSet) -> SquareSet {
    SquareSet::from_bits(widened(squares.bits()) | heightened(squares.bits()))
}

fn spread(start: Square, within: SquareSet, step: fn(SquareSet) -> SquareSet) -> SquareSet {
    let mut reached = SquareSet::from(start) & within;
    while step(reached) & within != reached {
        reached = step(reached) & within;
    }
    reached
}

/// The empty squares that hang together with `square`.
pub fn region(position: Position, square: Square) -> SquareSet {
    spread(square, position.empties(), around)
}

/// The discs of `color` that touch an empty square, and so give the other side moves.
pub fn frontier(position: Position, color: Color) -> SquareSet {
    position.discs(color) & around(position.empties())
}

/// The unbroken stretch of `discs` that runs through `square`.
pub fn chain(discs: SquareSet, square: Square) -> SquareSet {
    spread(square, discs, beside)
}

/// The two squares on either side of `square` along its edge; none for a corner or an inner square.
pub fn edge_neighbours(square: Square) -> SquareSet {
    let here = SquareSet::from(square);
    let is_on_edge = (SquareSet::EDGES & !SquareSet::CORNERS).contains(square);
    if is_on_edge { beside(here) & SquareSet::EDGES & !here } else { SquareSet::EMPTY }
}
