//! The part of a kernel that the rest of it is built on.

use crate::engine::Square;
use crate::engine::rules::board::Board;

/// The provided methods are the portable path.
pub trait Rules: Copy + Send + Sync {
    /// Runs `work` as a function of its own that may use this kernel's instructions. Only code
    /// inlined into it gains them, hence the `#[inline(always)]` throughout the search.
    #[inline(never)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        board.moves()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        board.flips(square)
    }

    /// The board after a legal move.
    #[inline(always)]
    fn play(self, board: Board, square: Square) -> Board {
        board.after(square, self.flips(board, square))
    }
}
