//! Endgame puzzles: the side to move has a proved win, and must bring it home.

mod attempt;
mod compose;
#[cfg(test)]
pub(crate) mod tests;

pub use attempt::{Attempt, Standing};
pub use compose::{Grade, Recipe};
