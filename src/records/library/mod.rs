//! The library: imported games in named collections, apart from the player's own.

mod collection;
mod details;
mod explorer;
mod filter;
mod merge;
mod profile;
#[cfg(test)]
mod tests;

pub use collection::Collection;
pub use details::{Correction, Details};
pub use explorer::{Continuation, continuations, sightings};
pub use filter::{Filter, players, players_called};
pub use merge::{Gain, share_out};
pub use profile::{Choice, Profile, Score};
