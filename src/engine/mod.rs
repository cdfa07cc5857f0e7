//! The rules of Reversi and the computer players.
//!
//! A [`Position`] knows the rules, a [`Game`] remembers its moves, and an [`Engine`] plays any
//! [`Level`] or solves an endgame. Black is the side drawn green in the game, White the red one.
//!
//! ```
//! use giga_reversi::engine::{Engine, Game, Level, Position};
//!
//! let (mut engine, mut game) = (Engine::new(), Game::new(Position::OTHELLO));
//! while let Some(chosen) = engine.choose_move(game.position(), Level::Giga2, 1988) {
//!     game.play(chosen)?;
//! }
//! let score = game.position().final_score();
//! assert_eq!(score.black + score.white, 64);
//! # Ok::<(), giga_reversi::engine::IllegalMove>(())
//! ```

#![cfg_attr(not(feature = "workshop"), warn(missing_docs))]

pub(crate) mod analysis;
pub(crate) mod board;
mod brain;
pub(crate) mod classic;
mod color;
pub(crate) mod eval;
mod game;
pub(crate) mod habit;
pub(crate) mod job;
pub(crate) mod kernel;
mod ladder;
mod level;
mod lines;
mod moves;
pub(crate) mod opening;
mod perft;
mod player;
mod position;
pub(crate) mod puzzle;
mod question;
pub(crate) mod report;
pub(crate) mod review;
mod ron;
pub(crate) mod score;
pub(crate) mod search;
pub(crate) mod sorting;
mod square;
mod square_set;
mod survey;
mod symmetry;
pub(crate) mod temperament;
#[cfg(test)]
mod tests;

pub use color::{ByColor, Color};
pub use game::Game;
pub use level::{Level, ParseLevelError};
pub use moves::{IllegalMove, Move};
pub use perft::perft;
pub use player::{Engine, Solution};
pub use position::Position;
pub use score::Score;
pub use square::{ParseSquareError, Square};
pub use square_set::SquareSet;
pub(crate) use symmetry::Symmetry;
