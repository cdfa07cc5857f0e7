//! Transcripts as people paste them: `f5d6c3`, or spaced, numbered, wrapped and amid prose.

mod assembler;
mod commentary;
mod draft;
mod lists;
mod piece;
mod reader;
mod scanner;
mod slips;
mod write;

pub use reader::Reader;
pub use write::{squares, write};
