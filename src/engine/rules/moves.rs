use std::fmt;
use std::str::FromStr;

use crate::engine::{ParseSquareError, Square};

/// What a side does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a disc on the square.
    Place(Square),
    /// Legal only for a side that cannot place a disc while the other can.
    Pass,
}

impl Move {
    /// Where the disc goes, unless this is a pass.
    pub const fn square(self) -> Option<Square> {
        match self {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        }
    }
}

impl From<Square> for Move {
    fn from(square: Square) -> Move {
        Move::Place(square)
    }
}

impl FromStr for Move {
    type Err = ParseSquareError;

    /// Reads a square or `pass`, in either case.
    fn from_str(text: &str) -> Result<Move, ParseSquareError> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Move::Pass)
        } else {
            text.parse().map(Move::Place)
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Place(square) => square.fmt(out),
            Move::Pass => out.pad("pass"),
        }
    }
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square has a disc already.
    #[error("the square is taken")]
    Occupied,
    /// The disc would turn none.
    #[error("it encloses no disc")]
    EnclosesNothing,
    /// A pass by a side that can place a disc.
    #[error("there is a move to play")]
    NeedlessPass,
    /// Neither side can move.
    #[error("the game is over")]
    GameOver,
}
