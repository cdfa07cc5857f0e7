//! The lines that a client sends.

use std::str::FromStr;

use super::times::{self, Times};
use crate::engine::{Game, IllegalMove, Move};
use crate::notation::{ReadError, Reader};

/// No request comes near this many bytes.
pub const LONGEST_LINE: usize = 64 * 1024;
/// How many characters of faulty text a message quotes.
const QUOTED: usize = 24;

pub enum Request {
    Hello,
    SetDepth(u8),
    SetGame(Game, Times),
    /// It says how to count proved draws in the book, and this book has none.
    SetContempt,
    /// With the seconds that it took.
    Move(Move, f64),
    Hint(usize),
    Go,
    Analyze,
    Learn,
    Ping(i64),
    Quit,
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("unknown command {0:?} ignored")]
    Unknown(String),
    #[error("a line is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("{command} needs {wanted}, not {given:?}")]
    Argument { command: String, wanted: &'static str, given: String },
    #[error("set game: {0}")]
    Game(#[from] ReadError),
    #[error("{0} is illegal: {1}")]
    Illegal(Move, IllegalMove),
    #[error("the game is over")]
    GameOver,
}

impl FromStr for Request {
    type Err = Refusal;

    fn from_str(line: &str) -> Result<Request, Refusal> {
        let (command, argument) = match first_word(line) {
            (set, rest) if set == "set" => {
                let (setting, argument) = first_word(rest);
                (format!("set {setting}"), argument)
            }
            other => other,
        };
        let needs =
            |wanted| Refusal::Argument { command: command.clone(), wanted, given: quote(argument) };
        let count = || argument.parse().ok().filter(|&count: &usize| count > 0);
        match command.as_str() {
            "nboard" => count().map(|_| Request::Hello).ok_or_else(|| needs("a version")),
            "set depth" => count()
                .map(|depth| Request::SetDepth(depth.try_into().unwrap_or(u8::MAX)))
                .ok_or_else(|| needs("a depth of 1 or more")),
            "set game" => {
                let sheet = Reader::new(argument.as_bytes())?.games().next();
                let game = sheet.unwrap_or(Err(ReadError::NoGame))?.game;
                Ok(Request::SetGame(game, Times::of_game(argument)))
            }
            "set contempt" => {
                argument.parse().map(|_: f64| Request::SetContempt).map_err(|_| needs("a number"))
            }
            "move" => read_move(argument).ok_or_else(|| needs("a square or PA")),
            "hint" if argument.is_empty() => Ok(Request::Hint(1)),
            "hint" => count().map(Request::Hint).ok_or_else(|| needs("a count of 1 or more")),
            "go" => Ok(Request::Go),
            "analyze" => Ok(Request::Analyze),
            "learn" => Ok(Request::Learn),
            "ping" => argument.parse().map(Request::Ping).map_err(|_| needs("a whole number")),
            "quit" => Ok(Request::Quit),
            _ => Err(Refusal::Unknown(quote(&command))),
        }
    }
}

/// In lower case, and the rest as it is.
fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word.to_ascii_lowercase(), rest.trim_start())
}

/// Reads `F5/eval/seconds`, of which the last two may be blank or left out.
fn read_move(text: &str) -> Option<Request> {
    let name = text.split('/').next()?.trim_end();
    let played = if name.eq_ignore_ascii_case("pa") { Move::Pass } else { name.parse().ok()? };
    Some(Request::Move(played, times::of_move(text)))
}

fn quote(text: &str) -> String {
    text.chars().take(QUOTED).collect()
}
