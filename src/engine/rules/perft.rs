//! Counts the lines of play, to check and to time the move generator.

use super::board::Board;
use crate::engine::kernel::{Kernel, tuned, with_kernel};
use crate::engine::{Position, SquareSet};

/// The number of ways to play `depth` plies. A pass is a ply, and a finished game counts as one.
///
/// ```
/// use giga_reversi::engine::{Position, perft};
///
/// assert_eq!(perft(Position::OTHELLO, 3), 56);
/// ```
pub fn perft(position: Position, depth: u32) -> u64 {
    match depth {
        0 => 1,
        _ => with_kernel!(|kernel| count(kernel, position.board(), depth)),
    }
}

fn count(kernel: impl Kernel, board: Board, depth: u32) -> u64 {
    tuned!(kernel, {
        let moves = SquareSet::from_bits(kernel.moves(board));
        if depth == 1 {
            return moves.len().max(1) as u64;
        }
        if moves.is_empty() {
            let is_over = kernel.moves(board.after_pass()) == 0;
            return if is_over { 1 } else { count(kernel, board.after_pass(), depth - 1) };
        }
        let mut total = 0;
        for square in moves {
            let child = kernel.play(board, square);
            total += match depth {
                2 => kernel.moves(child).count_ones().max(1).into(),
                _ => count(kernel, child, depth - 1),
            };
        }
        total
    })
}
