//! The library: imported games in named collections, apart from the player's own.

mod explorer;
#[cfg(test)]
mod tests;
mod volume;

pub use explorer::{Continuation, continuations, sightings};
pub use volume::{Details, Volume};
