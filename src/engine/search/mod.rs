//! Looking ahead: selectively in the midgame, and exactly to the end of the game.

mod deepening;
mod endgame;
mod heap;
mod history;
mod horizon;
mod ordering;
pub mod probcut;
mod pvs;
mod queue;
mod ranking;
mod searcher;
pub(crate) mod stability;
mod table;
mod team;
mod threads;

pub use horizon::{Horizon, Selectivity, Window};
pub use ranking::{Known, Ranking};
pub use threads::Search;
