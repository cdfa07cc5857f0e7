//! Moves waiting their turn.

use crate::engine::Square;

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
        let mut first = i64::MIN;
        for (place, &rank) in self.ranks[..self.len].iter().enumerate() {
            first = first.max(i64::from(rank) << 8 | place as i64);
        }
        self.len = self.len.checked_sub(1)?;
        self.ranks[usize::from(first as u8)] = self.ranks[self.len];
        Some(Square::from_low_bits((first >> 8) as u8))
    }
}
