//! Preparing for a tournament: scouting an opponent, and the player's repertoire.

pub(super) mod adding;
mod player_page;
mod repertoire;
mod scouting;
mod two_lists;

pub use repertoire::RepertoireScreen;
pub use scouting::Scouting;
