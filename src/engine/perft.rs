//! Counts the lines of play, to check and to time the move generator.

use super::board::Board;
use super::{Position, SquareSet};

/// The number of ways to play `depth` plies. A pass is a ply, and a finished game counts as one.
pub fn perft(position: Position, depth: u32) -> u64 {
    count(position.board(), depth)
}

fn count(board: Board, depth: u32) -> u64 {
    let moves = SquareSet::from_bits(board.moves());
    match depth {
        0 => 1,
        1 => moves.len().max(1) as u64,
        _ if !moves.is_empty() => {
            moves.map(|square| count(board.after(square, board.flips(square)), depth - 1)).sum()
        }
        _ if board.after_pass().moves() == 0 => 1,
        _ => count(board.after_pass(), depth - 1),
    }
}
