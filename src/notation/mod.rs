//! The formats in which players exchange games.
//!
//! A [`Reader`] recognises transcripts, board strings, OBF, PGN, GGF, WTHOR and links, and replays
//! every game, so a [`Scoresheet`] holds only legal moves. A [`Format`] writes one out again.
//!
//! ```
//! use giga_reversi::notation::{Format, Reader};
//!
//! let reader = Reader::new(b"Sunday's game: 1. F5 D6 2. C3 D3")?;
//! for sheet in reader.games() {
//!     assert_eq!(Format::Transcript.write(&sheet?), "f5d6c3d3\n");
//! }
//! # Ok::<(), giga_reversi::notation::ReadError>(())
//! ```

#![warn(missing_docs)]

mod board_string;
mod date;
mod error;
mod ggf;
mod link;
mod pgn;
mod reader;
mod scoresheet;
mod tag;
#[cfg(test)]
mod tests;
mod token;
mod transcript;
mod wthor;

pub use date::Date;
pub use error::{Fault, ReadError};
pub use reader::{MAX_INPUT_BYTES, Reader};
pub use scoresheet::{Note, Scoresheet, Verdict};

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The squares on one line, after a board string unless the start is the standard one.
    Transcript,
    /// Portable Game Notation, with a `FEN` tag unless the start is the standard one.
    Pgn,
    /// The Generic Game Format, on one line.
    Ggf,
    /// What follows `#` in a link to the browser build: start, moves and names, safe in a URL.
    Link,
}

impl Format {
    /// The text of one game. Except for a link it ends its line, and texts joined make a file.
    pub fn write(self, sheet: &Scoresheet) -> String {
        match self {
            Format::Transcript => transcript::write(&sheet.game),
            Format::Pgn => pgn::write(sheet),
            Format::Ggf => ggf::write(sheet),
            Format::Link => link::write(sheet),
        }
    }
}
