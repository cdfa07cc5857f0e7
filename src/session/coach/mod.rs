//! Learning with the coach: a game being gone through, a puzzle being solved, and
//! the search of a player's games.

mod command;
mod game_search;
mod solver;
mod tutorial;

pub use command::{CoachCommand, CoachEvent};
pub use game_search::{GameSearch, drills_of};
pub use solver::{Solver, today};
pub use tutorial::{Findings, Tutorial};
