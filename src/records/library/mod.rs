//! The library: imported games in named collections, apart from the player's own.

mod collection;
mod explorer;
#[cfg(test)]
mod tests;

pub use collection::{Collection, Details};
pub use explorer::{Continuation, continuations, sightings};
