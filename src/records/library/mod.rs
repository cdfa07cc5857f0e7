//! The library: imported games in named collections, apart from the player's own.

mod collection;
mod details;
mod explorer;
mod merge;
#[cfg(test)]
mod tests;

pub use collection::Collection;
pub use details::{Correction, Details};
pub use explorer::{Continuation, continuations, sightings};
pub use merge::{Gain, share_out};
