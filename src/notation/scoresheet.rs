use super::{Date, Format};
use crate::engine::{ByColor, Color, Game};

/// A game and what was written down about it. Text that is not known is empty.
///
/// ```
/// use giga_reversi::engine::{Game, Position};
/// use giga_reversi::notation::{Format, Scoresheet};
///
/// let mut sheet = Scoresheet::new(Game::new(Position::OTHELLO));
/// sheet.game.play("f5".parse()?)?;
/// sheet.names.black = "Zoë".to_owned();
/// assert_eq!(Format::Link.write(&sheet), "moves=f5&black=Zo%C3%AB");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scoresheet {
    /// The start and the moves.
    pub game: Game,
    /// Who played.
    pub names: ByColor<String>,
    /// As written, on whatever scale the source uses.
    pub ratings: ByColor<String>,
    /// The tournament or other occasion.
    pub event: String,
    /// The place, or the server.
    pub site: String,
    /// When it was played.
    pub date: Option<Date>,
    /// The result as the source gave it. A game that was played out is written with its own.
    pub recorded: Option<Verdict>,
    /// In the order of the moves.
    pub notes: Vec<Note>,
    /// Tags that mean something in one format only, and are written again in that one.
    pub(super) other_tags: Vec<(Format, String, String)>,
}

/// A comment on a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Note {
    /// How many moves come before it, passes included.
    pub after: usize,
    /// The comment.
    pub text: String,
}

impl Note {
    /// A comment that follows the first `after` moves.
    pub fn new(after: usize, text: impl Into<String>) -> Note {
        Note { after, text: text.into() }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Black's discs less White's, without komi: from -64 to 64.
    Margin(i8),
    /// A win with no score, as by resignation.
    Win(Color),
}

impl Scoresheet {
    /// A sheet with nothing on it but the game.
    pub fn new(game: Game) -> Scoresheet {
        Scoresheet {
            game,
            names: ByColor::default(),
            ratings: ByColor::default(),
            event: String::new(),
            site: String::new(),
            date: None,
            recorded: None,
            notes: Vec::new(),
            other_tags: Vec::new(),
        }
    }

    /// The board's result if the game was played out, with empty squares going to the winner, and
    /// otherwise the recorded one.
    pub fn verdict(&self) -> Option<Verdict> {
        let end = self.game.position();
        if end.is_over() {
            Some(Verdict::Margin(end.final_lead(Color::Black)))
        } else {
            self.recorded
        }
    }

    /// Adds a note after the latest move, on one line and with single spaces.
    pub(super) fn add_note(&mut self, text: &str) {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if !text.is_empty() {
            self.notes.push(Note::new(self.game.moves().len(), text));
        }
    }

    /// Takes the first date given. One that does not begin with its year could be read two ways, and
    /// is kept as a note.
    pub(super) fn add_date(&mut self, text: &str) {
        if self.date.is_none() {
            self.date = Date::parse(text);
            if self.date.is_none() && text.contains(|c| matches!(c, '1'..='9')) {
                self.add_note(&format!("Date: {text}"));
            }
        }
    }

    /// The notes that follow the first `plies` moves.
    pub(super) fn notes_after(&self, plies: usize) -> impl Iterator<Item = &str> {
        let last = self.game.moves().len();
        let here = self.notes.iter().filter(move |note| note.after.min(last) == plies);
        here.map(|note| note.text.as_str())
    }

    pub(super) fn other_tags(&self, format: Format) -> impl Iterator<Item = (&str, &str)> {
        let tags = self.other_tags.iter().filter(move |(source, ..)| *source == format);
        tags.map(|(_, key, value)| (key.as_str(), value.as_str()))
    }
}
