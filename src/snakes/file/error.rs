//! What can be wrong with a snake file, in the player's language.

use std::fmt::{self, Display, Formatter};

use super::MAX_FILE_BYTES;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    /// Counted from 1.
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    NotText,
    NewerFormat,
    UnknownLine(String),
    Repeated(String),
    NoName,
    BadName,
    BadColour(String),
    BadLock,
    NoCards,
    TooManyCards,
    CardNumber { expected: usize },
    BadFrame(String),
    RowCount(usize),
    CellCount(usize),
    BadCell(String),
    HeadOffCentre,
}

impl FileError {
    pub fn describe(&self, language: Language) -> String {
        let (key, value): (_, &dyn Display) = match &self.fault {
            Fault::TooLarge => ("snake-file.too-large", &(MAX_FILE_BYTES / 1024)),
            Fault::NotText => ("snake-file.not-text", &""),
            Fault::NewerFormat => ("snake-file.newer", &""),
            Fault::UnknownLine(word) => ("snake-file.unknown-line", word),
            Fault::Repeated(word) => ("snake-file.repeated", word),
            Fault::NoName => ("snake-file.no-name", &""),
            Fault::BadName => ("snake-file.bad-name", &""),
            Fault::BadColour(word) => ("snake-file.bad-colour", word),
            Fault::BadLock => ("snake-file.bad-lock", &""),
            Fault::NoCards => ("snake-file.no-cards", &""),
            Fault::TooManyCards => ("snake-file.too-many-cards", &""),
            Fault::CardNumber { expected } => ("snake-file.card-number", expected),
            Fault::BadFrame(word) => ("snake-file.bad-frame", word),
            Fault::RowCount(count) => ("snake-file.row-count", count),
            Fault::CellCount(count) => ("snake-file.cell-count", count),
            Fault::BadCell(word) => ("snake-file.bad-cell", word),
            Fault::HeadOffCentre => ("snake-file.head", &""),
        };
        let cause = language.format(key, &[("value", value)]);
        language.format("snake-file.at-line", &[("line", &self.line), ("cause", &cause)])
    }
}

impl Display for FileError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.describe(Language::English))
    }
}

impl std::error::Error for FileError {}
