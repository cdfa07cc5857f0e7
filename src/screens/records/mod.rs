//! The players, their games and figures, and the ways in and out for games.

mod backup;
mod backup_report;
mod deleting;
mod found;
pub(super) mod game_list;
mod history;
mod incoming;
pub(super) mod loading;
pub(super) mod naming;
mod players;
mod remarks;
mod share;
mod statistics;
#[cfg(test)]
mod tests;
mod ticks;
pub(super) mod wording;

pub use backup::hear_of_backup;
pub use history::History;
pub use incoming::receive;
pub use players::Players;
pub use share::{Share, copy};
pub use statistics::StatisticsScreen;
