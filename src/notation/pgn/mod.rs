//! Portable Game Notation.

mod fen;
mod read;
mod write;

pub use read::{begins, read};
pub use write::write;
