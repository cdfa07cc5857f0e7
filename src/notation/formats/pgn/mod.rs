//! Portable Game Notation.

mod fen;
mod read;
mod tags;
mod variation;
mod write;

pub use read::read;
pub use tags::begins;
pub use write::{LINE_LENGTH, write};
