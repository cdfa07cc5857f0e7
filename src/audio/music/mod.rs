//! A tracker in the Amiga's manner: four channels of 8-bit samples.
//!
//! A [`tune`] is a text in `assets/music/`, which is read into a [`score`]. A [`performance`] plays
//! that on the [`instrument`]s.

mod instrument;
pub mod performance;
mod score;
#[cfg(test)]
mod tests;
pub mod tune;
