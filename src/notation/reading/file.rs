//! One file, read a little at a time.

use super::error::ReadError;
use super::parser::Parser;
use super::report::Finding;
use super::source::Source;
use crate::notation::formats::wthor;

/// Like a [`Reader`](crate::notation::Reader), but it owns its bytes and can be put aside between steps.
pub struct Reading {
    source: Source<'static>,
    parser: Parser,
}

impl Reading {
    pub fn new(bytes: Vec<u8>) -> Result<Reading, ReadError> {
        Ok(Reading { source: Source::new(bytes.into())?, parser: Parser::default() })
    }

    /// Whether these are the bytes of a WTHOR file.
    pub fn needs_name_files(bytes: &[u8]) -> bool {
        wthor::has_header(bytes)
    }

    /// Takes WTHOR's names from a `.jou` or `.trn` file; ignores any other.
    pub fn add_name_file(&mut self, file_name: &str, bytes: &[u8]) {
        if matches!(self.source, Source::Wthor { .. }) {
            let reachable = &bytes[..bytes.len().min(wthor::LONGEST_NAME_FILE)];
            self.source.add_name_file(file_name, reachable.to_vec().into());
        }
    }

    /// Reads a few kilobytes and gives what they held, or `None` after the end.
    pub fn step(&mut self) -> Option<impl Iterator<Item = Finding>> {
        self.parser.step(&self.source).then(|| std::iter::from_fn(|| self.parser.take()))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.parser.progress(&self.source)
    }
}
