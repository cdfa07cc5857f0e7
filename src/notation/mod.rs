//! The formats in which players exchange games.
//!
//! A [`Reader`] recognises transcripts, boards, score sheets, PGN, GGF, SGF, WTHOR, Othello Quest's
//! JSON and links, and replays every game, so a [`Scoresheet`] holds only legal moves. A [`Format`]
//! writes one out again.
//!
//! ```
//! use giga_reversi::notation::{Format, Reader};
//!
//! let reader = Reader::new(b"Sunday's game: 1. F5 D6 2. C3 D3")?;
//! for sheet in reader.games() {
//!     assert_eq!(Format::Transcript.write(&sheet?), "f5d6c3d3\n");
//! }
//! assert_eq!(reader.warnings().count(), 0);
//! # Ok::<(), giga_reversi::notation::ReadError>(())
//! ```

#![warn(missing_docs)]

mod board_string;
mod branches;
mod collection;
mod date;
mod error;
mod extras;
mod figure;
mod format;
pub(crate) mod import;
mod letter;
mod link;
mod move_tree;
pub(crate) mod packing;
mod parser;
mod pgn;
mod quest;
mod reader;
mod reading;
mod report;
mod scoresheet;
mod source;
mod tag;
#[cfg(test)]
mod tests;
mod token;
mod transcript;
mod tree;
mod typing;
mod verdict;
mod warning;
mod wthor;

pub(crate) use collection::{Collection, Heading, Problem};
pub use date::Date;
pub use error::{Fault, MAX_INPUT_BYTES, ReadError};
pub use format::Format;
pub(crate) use import::Import;
pub(crate) use letter::{Illegible, Letter};
pub(crate) use move_tree::MoveTree;
pub use reader::Reader;
pub(crate) use reading::Reading;
pub(crate) use report::Finding;
pub(crate) use scoresheet::Variation;
pub use scoresheet::{Note, Scoresheet};
pub use verdict::Verdict;
pub use warning::Warning;
