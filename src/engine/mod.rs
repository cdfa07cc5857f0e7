//! The rules of Reversi and the computer players.
//!
//! Black is the side drawn green in the game, White the side drawn red.

pub(crate) mod analysis;
mod board;
pub(crate) mod classic;
mod color;
mod game;
pub(crate) mod job;
mod level;
mod moves;
mod perft;
mod position;
pub(crate) mod puzzle;
pub(crate) mod review;
mod score;
mod square;
mod square_set;

pub use color::{ByColor, Color};
pub use game::Game;
pub use level::{Level, UnknownLevel};
pub use moves::{IllegalMove, Move};
pub use perft::perft;
pub use position::Position;
pub use score::Score;
pub use square::{ParseSquareError, Square};
pub use square_set::SquareSet;
