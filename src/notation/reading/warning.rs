use std::fmt;

use super::remark::Remark;
use crate::engine::Color;
use crate::text::Language;

/// Something that a reader left out or had to assume. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// Something looks like a move, but was taken for part of no game.
    #[non_exhaustive]
    Skipped {
        /// Where it stands.
        line: usize,
        /// Its first few characters.
        text: String,
    },
    /// A variation was left out, as it has an illegal move or is one too many.
    #[non_exhaustive]
    Variation {
        /// Where it begins.
        line: usize,
    },
    /// Some bytes are neither UTF-8 nor UTF-16, and were read as U+FFFD.
    #[non_exhaustive]
    Unreadable {
        /// Where the first of them stand.
        line: usize,
    },
    /// A diagram does not say whose turn it is.
    #[non_exhaustive]
    AssumedTurn {
        /// Where the diagram begins.
        line: usize,
        /// The side that was taken to be next.
        side: Color,
    },
    /// A date in a table or in JSON could mean more than one day, and is kept as a note.
    #[non_exhaustive]
    UnclearDate {
        /// Where its game begins.
        line: usize,
        /// Its first few characters.
        text: String,
    },
    /// A WTHOR file was read without one or both of its name files.
    MissingNames,
}

impl Warning {
    pub(super) fn remark(&self) -> Remark {
        let in_line = |key, line| Remark::new(key, &[("line", line)]);
        match self {
            Warning::Skipped { line, text } => {
                Remark::new("warning.skipped", &[("line", line), ("text", text)])
            }
            Warning::Variation { line } => in_line("warning.variation", line),
            Warning::Unreadable { line } => in_line("warning.unreadable", line),
            Warning::AssumedTurn { line, side: Color::Black } => {
                in_line("warning.assumed-black", line)
            }
            Warning::AssumedTurn { line, side: Color::White } => {
                in_line("warning.assumed-white", line)
            }
            Warning::UnclearDate { line, text } => {
                Remark::new("warning.date", &[("line", line), ("text", text)])
            }
            Warning::MissingNames => Remark::new("warning.missing-names", &[]),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.remark().text(Language::English))
    }
}
