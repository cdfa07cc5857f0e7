//! Learning with the coach: a game being gone through, a puzzle being solved, and
//! the search of a player's games.

mod command;
mod counting;
mod game_search;
mod last_game;
mod solver;
mod training;
mod tutorial;

pub use command::{CoachCommand, CoachEvent};
pub use counting::Count;
pub use game_search::{GameSearch, drills_of};
pub use solver::{SECONDS_PER_DAY, Solver, today};
pub use training::{endgame_with, next_endgame, repertoire_round};
pub use tutorial::{Findings, Tutorial};
