//! The library: its collections, their games, and the correcting of a game's details.

mod collections;
mod details;
pub(super) mod games;
#[cfg(test)]
mod tests;

pub use collections::{Collections, gain_in_words};
