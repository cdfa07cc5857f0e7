use super::wthor::{self, Names};
use super::{Fault, ReadError, Scoresheet, ggf, link, pgn, transcript};

/// The most that is read at once: 256 MiB, about four times the whole WTHOR archive as PGN.
pub const MAX_INPUT_BYTES: usize = 256 << 20;

/// The games in a file or a pasted text, whatever its format.
#[derive(Clone, Debug)]
pub struct Reader<'a> {
    input: Input<'a>,
    names: Names<'a>,
}

#[derive(Clone, Debug)]
enum Input<'a> {
    Text(&'a str),
    Wthor(&'a [u8]),
}

type Games<'a> = Box<dyn Iterator<Item = Result<Scoresheet, Fault>> + 'a>;

impl<'a> Reader<'a> {
    /// Takes a WTHOR game file or UTF-8 text.
    ///
    /// # Errors
    ///
    /// [`ReadError::TooLarge`] past [`MAX_INPUT_BYTES`], and [`ReadError::NotText`] if it is neither.
    pub fn new(bytes: &'a [u8]) -> Result<Reader<'a>, ReadError> {
        let input = match bytes {
            _ if bytes.len() > MAX_INPUT_BYTES => return Err(ReadError::TooLarge),
            _ if wthor::has_header(bytes) => Input::Wthor(bytes),
            // UTF-16 that has only plain letters is valid UTF-8 too, but for its zeros.
            _ if bytes.contains(&0) => return Err(ReadError::NotText),
            _ => Input::Text(str::from_utf8(bytes).map_err(|_| ReadError::NotText)?),
        };
        Ok(Reader { input, names: Names::default() })
    }

    /// Whether a file of this name holds WTHOR's players (`.jou`) or tournaments (`.trn`).
    pub fn is_name_file(file_name: &str) -> bool {
        Names::default().slot(file_name).is_some()
    }

    /// Whether the input is a WTHOR file, whose games have no names without the name files.
    pub fn needs_name_files(&self) -> bool {
        matches!(self.input, Input::Wthor(_))
    }

    /// Takes WTHOR's names from a file for which [`Reader::is_name_file`] holds; ignores any other.
    pub fn add_name_file(&mut self, file_name: &str, bytes: &'a [u8]) {
        if let Some(slot) = self.names.slot(file_name) {
            *slot = bytes;
        }
    }

    /// Each game in turn, or why it cannot be read. There is always at least one item, which is
    /// [`ReadError::NoGame`] for input without a game.
    pub fn games(&self) -> impl Iterator<Item = Result<Scoresheet, ReadError>> + '_ {
        let mut games = match &self.input {
            Input::Wthor(bytes) => Box::new(wthor::read(bytes, self.names)),
            Input::Text(text) => read_text(text),
        }
        .zip(1..)
        .map(|(game, number)| game.map_err(|fault| ReadError::Game { number, fault }));
        std::iter::once(games.next().unwrap_or(Err(ReadError::NoGame))).chain(games)
    }
}

/// The format that shows itself first wins, since a name or a note may quote another.
fn read_text(text: &str) -> Games<'_> {
    for (at, _) in text.match_indices(['[', '(']) {
        match &text[at..] {
            rest if pgn::begins(rest) => return Box::new(pgn::read(rest)),
            rest if ggf::begins(rest) => return Box::new(ggf::read(rest)),
            _ => {}
        }
    }
    let mut links = link::read(text).peekable();
    if links.peek().is_some() { Box::new(links) } else { Box::new(transcript::read(text)) }
}
