//! The moves of a board near the end of the game, and the quick measures that they are sorted by.

use super::rules::Rules;
use crate::engine::rules::board::{Board, INNER_COLUMNS};
use crate::engine::{Square, SquareSet};

pub const CORNERS: u64 = SquareSet::CORNERS.bits();
pub const X_SQUARES: u64 = SquareSet::X_SQUARES.bits();
pub(super) const INNER_ROWS: u64 = 0x00FF_FFFF_FFFF_FF00;

// What counts against trying a move early.
pub(super) const REPLY_COST: u32 = 16;
pub(super) const FRONTIER_COST: u32 = 5;
pub(super) const EVEN_QUADRANT_COST: u32 = 6;
pub(super) const PLAIN_SQUARE_COST: u32 = 6;

/// The number of moves, with corners counted twice.
#[inline(always)]
pub fn mobility(moves: u64) -> u32 {
    moves.count_ones() + (moves & CORNERS).count_ones()
}

/// The number of empty squares from which the mover might one day turn a neighbouring disc.
#[inline(always)]
pub fn frontier(board: Board) -> u32 {
    let (inner, between_rows) = (board.other & INNER_COLUMNS, board.other & INNER_ROWS);
    let centre = inner & between_rows;
    let sideways = centre << 1 | centre >> 1 | between_rows;
    ((inner << 1 | inner >> 1 | sideways << 8 | sideways >> 8) & board.empties()).count_ones()
}

/// The move to try next without looking at any: in an `odd` quadrant if possible, and among those
/// a corner first and an X-square last.
#[inline(always)]
pub fn by_parity(moves: u64, odd: u64) -> Square {
    let prefer = |squares: u64, preferred: u64| {
        std::hint::select_unpredictable(squares & preferred != 0, squares & preferred, squares)
    };
    Square::lowest(prefer(prefer(prefer(moves, odd), !X_SQUARES), CORNERS))
}

/// The moves to sort, and what is known of them beforehand.
#[derive(Clone, Copy)]
pub struct Candidates {
    /// At least one, and no more than [`Children::CAPACITY`].
    pub moves: u64,
    /// The quadrants with an odd number of empty squares.
    pub odd: u64,
    /// A move that goes first whatever it costs, or no bit.
    pub hint: u64,
}

/// Moves with what sorting them found out, to be taken cheapest first.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Children {
    pub(super) flips: [u64; Children::CAPACITY],
    pub(super) replies: [u64; Children::CAPACITY],
    /// The cost, then the place in this list, then the square, a byte each for the last two.
    pub(super) ranks: [u32; Children::CAPACITY],
    pub(super) present_rank: u32,
}

impl Children {
    pub const CAPACITY: usize = 16;
    pub const NONE: Children =
        Children { flips: [0; _], replies: [0; _], ranks: [u32::MAX; _], present_rank: u32::MAX };

    #[inline(always)]
    pub(super) fn list(&mut self, kernel: impl Rules, board: Board, candidates: Candidates) {
        let Candidates { moves, odd, hint } = candidates;
        let mut least = u32::MAX;
        self.ranks = Self::NONE.ranks;
        for (place, square) in SquareSet::from_bits(moves).enumerate() {
            let place = place % Self::CAPACITY;
            let flips = kernel.flips(board, square);
            let child = board.after(square, flips);
            let replies = kernel.moves(child);
            let is_in = |squares: u64| (squares >> square.index() & 1) as u32;
            let cost = REPLY_COST * mobility(replies)
                + FRONTIER_COST * frontier(child)
                + EVEN_QUADRANT_COST * is_in(!odd)
                + PLAIN_SQUARE_COST * is_in(!CORNERS);
            let rank = (cost * is_in(!hint)) << 16 | (place << 8 | square.index()) as u32;
            least = least.min(rank);
            (self.ranks[place], self.flips[place], self.replies[place]) = (rank, flips, replies);
        }
        self.present_rank = least;
    }

    /// The move whose turn it is, the board after it and the replies there.
    #[inline(always)]
    pub fn present(&self, board: Board) -> (Square, Board, u64) {
        let place = (self.present_rank >> 8) as usize % Self::CAPACITY;
        let square = Square::from_low_bits(self.present_rank as u8);
        (square, board.after(square, self.flips[place]), self.replies[place])
    }

    /// Goes on to the next move, of which there must be one.
    #[inline(always)]
    pub fn advance(&mut self) {
        // The ranks that have had their turn wrap round to the largest numbers.
        let beyond = self.present_rank + 1;
        let gaps = self.ranks.into_iter().map(|rank| rank.wrapping_sub(beyond));
        self.present_rank = beyond + gaps.fold(u32::MAX, u32::min);
    }
}
