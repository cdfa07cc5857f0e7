//! The rules of Reversi and the computer players.
//!
//! Black is the side drawn green in the game, White the side drawn red.

pub(crate) mod analysis;
pub(crate) mod board;
pub(crate) mod classic;
mod color;
pub(crate) mod eval;
mod game;
pub(crate) mod job;
pub(crate) mod kernel;
mod ladder;
mod level;
mod lines;
mod moves;
mod perft;
mod player;
mod position;
pub(crate) mod puzzle;
pub(crate) mod review;
mod ron;
pub(crate) mod score;
pub(crate) mod search;
mod square;
mod square_set;
#[cfg(test)]
mod tests;

pub use color::{ByColor, Color};
pub use game::Game;
pub use level::{Level, UnknownLevel};
pub use moves::{IllegalMove, Move};
pub use perft::perft;
pub use player::{Engine, Solution};
pub use position::Position;
pub use score::Score;
pub use square::{ParseSquareError, Square};
pub use square_set::SquareSet;
