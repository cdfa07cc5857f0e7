//! How often each square has lately been good enough, which costs far less to ask than the
//! evaluation.

use crate::engine::rules::board::Board;
use crate::engine::{Square, SquareSet};

/// The rate of a move that is always good enough.
const ALWAYS: i32 = 1 << 12;
/// Each try replaces one part in so many of a rate.
const MEMORY: i32 = 16;

pub struct History {
    /// By the parity of the empty squares, which stands for the side, and by square.
    rates: [[i32; 64]; 2],
}

impl History {
    pub fn new() -> History {
        History { rates: [[0; _]; _] }
    }

    #[inline(always)]
    pub fn note(&mut self, board: Board, square: Square, was_enough: bool) {
        let rate = &mut self.rates[side(board)][square.index()];
        *rate += (ALWAYS * i32::from(was_enough) - *rate) >> MEMORY.ilog2();
    }

    /// The share of `full_merit` that the move has earned.
    #[inline(always)]
    pub fn merit(&self, board: Board, square: Square, full_merit: i32) -> i32 {
        self.rates[side(board)][square.index()] * full_merit / ALWAYS
    }

    /// The most promising of `moves`; `None` if there are none.
    #[inline(always)]
    pub fn favourite(&self, board: Board, moves: u64) -> Option<Square> {
        let rates = &self.rates[side(board)];
        let rank = |square: Square| rates[square.index()] << 8 | square.index() as i32;
        SquareSet::from_bits(moves).map(rank).max().map(|rank| Square::from_low_bits(rank as u8))
    }
}

#[inline(always)]
fn side(board: Board) -> usize {
    board.empty_count() as usize % 2
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Position;

    #[test]
    fn the_favourite_is_the_move_that_was_good_enough_of_late() {
        let (mut history, board) = (History::new(), Position::OTHELLO.board());
        let [c4, f5] = ["c4", "f5"].map(|name| name.parse().unwrap());
        for (good, bad) in [(c4, f5), (f5, c4)] {
            for _ in 0..MEMORY {
                history.note(board, good, true);
                history.note(board, bad, false);
            }
            assert_eq!(history.favourite(board, board.moves()), Some(good));
            assert!(history.merit(board, good, 100) > history.merit(board, bad, 100));
        }
        assert_eq!(history.favourite(board, 0), None);
    }
}
