use super::{link, pgn, transcript, tree};
use crate::notation::sheet::scoresheet::Scoresheet;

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
    /// The Smart Game Format, on one line, with squares such as `f5`.
    Sgf,
}

impl Format {
    /// The text of one game. Except for a link it ends its line, and texts joined make a file.
    pub fn write(self, sheet: &Scoresheet) -> String {
        match self {
            Format::Transcript => transcript::write(&sheet.game),
            Format::Pgn => pgn::write(sheet, pgn::LINE_LENGTH),
            Format::Ggf => tree::write_ggf(sheet),
            Format::Link => link::write(sheet),
            Format::Sgf => tree::write_sgf(sheet),
        }
    }

    /// The same text with no line broken for its length, for a window that wraps it by itself.
    pub(crate) fn write_unwrapped(self, sheet: &Scoresheet) -> String {
        if self == Format::Pgn { pgn::write(sheet, usize::MAX) } else { self.write(sheet) }
    }
}
