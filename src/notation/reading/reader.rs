use super::error::ReadError;
use super::parser::Parser;
use super::report::Finding;
use super::source::Source;
use super::warning::Warning;
use crate::notation::formats::wthor::Names;
use crate::notation::sheet::scoresheet::Scoresheet;

/// The games in a file or a pasted text, whatever its format.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    source: Source<'a>,
}

impl<'a> Reader<'a> {
    /// Takes a WTHOR game file or text: UTF-8, or UTF-16 with a byte-order mark. Of text in another
    /// encoding the moves are kept, with a [`Warning::Unreadable`].
    ///
    /// # Errors
    ///
    /// [`ReadError::TooLarge`] past [`MAX_INPUT_BYTES`](crate::notation::MAX_INPUT_BYTES), and
    /// [`ReadError::NotText`] if it is neither.
    pub fn new(bytes: &'a [u8]) -> Result<Reader<'a>, ReadError> {
        let reader = Reader { source: Source::new(bytes.into())? };
        let is_doubtful = matches!(reader.source, Source::Text { is_whole: false, .. });
        if is_doubtful && reader.games().next() == Some(Err(ReadError::NotText)) {
            return Err(ReadError::NotText);
        }
        Ok(reader)
    }

    /// Whether a file of this name holds WTHOR's players (`.jou`) or tournaments (`.trn`).
    pub fn is_name_file(file_name: &str) -> bool {
        Names::default().add(file_name, (&[]).into())
    }

    /// Whether the input is a WTHOR file, whose games have no names without the name files.
    pub fn needs_name_files(&self) -> bool {
        matches!(self.source, Source::Wthor { .. })
    }

    /// Takes WTHOR's names from a file for which [`Reader::is_name_file`] holds; ignores any other.
    pub fn add_name_file(&mut self, file_name: &str, bytes: &'a [u8]) {
        self.source.add_name_file(file_name, bytes.into());
    }

    /// Each game in turn, or why it cannot be read. There is always at least one item, which is
    /// [`ReadError::NoGame`] for input without a game.
    pub fn games(&self) -> impl Iterator<Item = Result<Scoresheet, ReadError>> + '_ {
        Parser::run(&self.source).filter_map(|finding| match finding {
            Finding::Game(sheet) => Some(Ok(*sheet)),
            Finding::Error(error, _) => Some(Err(error)),
            Finding::Warning(_) => None,
        })
    }

    /// What [`Reader::games`] leaves out or assumes. This goes through the input once more.
    ///
    /// ```
    /// use giga_reversi::notation::{Reader, Warning};
    ///
    /// let reader = Reader::new(b"f5d6c3d3c4\nWas f4 next?")?;
    /// assert!(matches!(reader.warnings().next(), Some(Warning::Skipped { line: 2, .. })));
    /// # Ok::<(), giga_reversi::notation::ReadError>(())
    /// ```
    pub fn warnings(&self) -> impl Iterator<Item = Warning> + '_ {
        Parser::run(&self.source).filter_map(|finding| match finding {
            Finding::Warning(warning) => Some(warning),
            _ => None,
        })
    }
}
