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
pub(crate) mod brain;
pub(crate) mod eval;
pub(crate) mod kernel;
pub(crate) mod levels;
pub(crate) mod opening;
mod player;
pub(crate) mod rules;
pub(crate) mod search;
#[cfg(test)]
mod tests;

pub use levels::level::{Level, ParseLevelError};
pub use player::{Engine, Solution};
pub use rules::color::{ByColor, Color};
pub use rules::game::Game;
pub use rules::moves::{IllegalMove, Move};
pub use rules::perft::perft;
pub use rules::position::Position;
pub use rules::score::Score;
pub use rules::square::{ParseSquareError, Square};
pub use rules::square_set::SquareSet;
pub(crate) use rules::symmetry::Symmetry;
