use crate::engine::{IllegalMove, Move};

/// The most that is read at once: 256 MiB, about 28 times the whole WTHOR archive.
pub const MAX_INPUT_BYTES: usize = 256 << 20;

/// Why input, or one game in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input is longer than [`MAX_INPUT_BYTES`].
    #[error("it is larger than the limit of {} MiB", MAX_INPUT_BYTES >> 20)]
    TooLarge,
    /// The input is binary, or text in another encoding in which no game shows.
    #[error("it is neither UTF-8 text nor a WTHOR game file")]
    NotText,
    /// The input has neither a game nor a position.
    #[error("it holds no game in a known format")]
    NoGame,
    /// The input has a link to a site's page, but no game.
    #[error("the link holds no moves; copy them from the site")]
    LinkWithoutMoves,
    /// One game is at fault. Those after it can still be read.
    #[error("game {number}: {fault}")]
    #[non_exhaustive]
    Game {
        /// Its place in the input, counted from 1.
        number: usize,
        /// What is wrong with it.
        fault: Fault,
    },
}

/// What is wrong with one game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The rules refuse a move.
    #[error("move {number}, {played}, is illegal: {reason}")]
    #[non_exhaustive]
    IllegalMove {
        /// Counted from 1, without passes.
        number: usize,
        /// The move.
        played: Move,
        /// Why it is refused.
        reason: IllegalMove,
    },
    /// A move is given to the side that is not to move.
    #[error("move {number}, {played}, is illegal: it is the other side's turn")]
    #[non_exhaustive]
    OutOfTurn {
        /// Counted from 1, without passes.
        number: usize,
        /// The move.
        played: Move,
    },
    /// Something else stands where a move should.
    #[error("move {number}, {text:?}, is not a square from a1 to h8")]
    #[non_exhaustive]
    NotAMove {
        /// Counted from 1, without passes.
        number: usize,
        /// Its first few characters.
        text: String,
    },
    /// The starting position is malformed.
    #[error("its board is not 64 squares followed by the side to move")]
    BadBoard,
    /// A PGN tag lacks a quote or a bracket; holds its first few characters.
    #[error("the tag {0:?} is not written like [Black \"Anna\"]")]
    BadTag(String),
    /// A name in a link is cut off within a letter, or escaped in another encoding.
    #[error("a name in it is not UTF-8 text")]
    BadName,
    /// JSON breaks its own rules.
    #[error("its JSON lacks a comma, a quote or a bracket, or has one too many")]
    BadJson,
    /// The link of a game with a friend fails its check.
    #[error("its link was cut short or changed on its way")]
    BadLink,
    /// Such a link comes from a later version of the game.
    #[error("its link needs a newer version of Giga-Reversi")]
    NewerLink,
    /// Another size of board, or another game; holds what the file calls it.
    #[error("only Reversi on 8x8 is supported, not {0:?}")]
    Unsupported(String),
    /// The input ends within the game.
    #[error("it is cut off")]
    CutOff,
    /// A number is missing from a score sheet, or stands in it twice.
    #[error("its score sheet does not have move {number} exactly once")]
    #[non_exhaustive]
    BadSheet {
        /// The number.
        number: usize,
    },
    /// Discs are put on the board or taken off it after the first move.
    #[error("its board is set up anew after the first move")]
    LateSetup,
    /// With its comments and variations, the game takes more than 4 MiB.
    #[error("it is longer than the limit of 4 MiB for one game")]
    TooLong,
}

/// As much of some faulty text as a message should quote.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 12;
    text.chars().take(LENGTH).collect()
}
