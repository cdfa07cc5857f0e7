//! Moves waiting their turn, and the quick measures that they are sorted by.

use crate::engine::rules::board::INNER_COLUMNS;
use crate::engine::{Square, SquareSet};

pub const CORNERS: u64 = SquareSet::CORNERS.bits();
pub const X_SQUARES: u64 = SquareSet::X_SQUARES.bits();

/// The number of moves, with corners counted twice.
#[inline(always)]
pub fn mobility(moves: u64) -> u32 {
    moves.count_ones() + (moves & CORNERS).count_ones()
}

/// The squares beside `discs` from which a move might one day turn them.
#[inline(always)]
pub fn potential_moves(discs: u64) -> u64 {
    let (inner, centre) = (discs & INNER_COLUMNS, discs & !SquareSet::EDGES.bits());
    let sideways = centre << 1 | centre >> 1 | discs & 0x00FF_FFFF_FFFF_FF00;
    inner << 1 | inner >> 1 | sideways << 8 | sideways >> 8
}

/// Moves, to be taken best first.
pub struct Queue {
    /// The merit, with the square in the low byte.
    ranks: [i32; 64],
    len: usize,
}

impl Queue {
    #[inline(always)]
    pub fn new() -> Queue {
        Queue { ranks: [0; _], len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, square: Square, merit: i32) {
        self.ranks[self.len] = merit << 8 | square.index() as i32;
        self.len += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Square> {
        let (place, &rank) =
            self.ranks[..self.len].iter().enumerate().max_by_key(|&(_, &rank)| rank)?;
        self.len -= 1;
        self.ranks[place] = self.ranks[self.len];
        Some(Square::from_low_bits(rank as u8))
    }
}
