use super::MAX_INPUT_BYTES;
use crate::engine::{IllegalMove, Move};

/// Why input, or one game in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("it is larger than the limit of {} MiB", MAX_INPUT_BYTES >> 20)]
    TooLarge,
    #[error("it is neither UTF-8 text nor a WTHOR game file")]
    NotText,
    #[error("it holds no game in a known format")]
    NoGame,
    /// The games after this one can still be read. Games count from 1.
    #[error("game {number}: {fault}")]
    Game { number: usize, fault: Fault },
}

/// What is wrong with one game. Moves count from 1, and passes are not counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error("move {number}, {played}, is illegal: {reason}")]
    IllegalMove { number: usize, played: Move, reason: IllegalMove },
    #[error("move {number}, {played}, is illegal: it is the other side's turn")]
    OutOfTurn { number: usize, played: Move },
    #[error("move {number}, {text:?}, is not a square from a1 to h8")]
    NotAMove { number: usize, text: String },
    #[error("its board is not 64 squares followed by the side to move")]
    BadBoard,
    /// Another size of board, or another game; holds what the file calls it.
    #[error("only Reversi on 8x8 is supported, not {0:?}")]
    Unsupported(String),
    #[error("it is cut off")]
    CutOff,
}

/// As much of some faulty text as a message should quote.
pub(super) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 12;
    text.chars().take(LENGTH).collect()
}
