//! Portable Game Notation.

mod read;
mod tags;
mod variation;
mod write;

pub use read::{read, read_bare};
pub use tags::begins;
pub use write::{LINE_LENGTH, write};
