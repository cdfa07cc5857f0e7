//! Everything the game writes or says, looked up by key in the table of a language.
//!
//! A table is the folder `assets/text/<code>/`, with a file per topic and a `key = text` per line.
//! `{name}` marks a blank to fill and `\n` a line break. A repeated key gives variants. The build
//! script finds the folders and their files.

mod decoding;
mod language;
mod levels;
mod table;
#[cfg(test)]
mod tests;

pub use decoding::{Decoded, decode};
pub use language::{ByLanguage, Language};
pub use table::fill;
