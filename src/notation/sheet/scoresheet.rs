use super::date::Date;
use super::extras::{Dialect, Extras};
use super::verdict::Verdict;
use crate::engine::{ByColor, Color, Game, Square};
use crate::notation::syntax::typing::plain_text;

/// Further comments on the same move join the last, so that they take little more room than text.
const MOST_NOTES_ON_A_MOVE: usize = 8;

const XOT_PLIES: usize = 8;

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
    /// Whether the loser's clock ran out.
    pub(crate) is_on_time: bool,
    /// In the order of the moves.
    pub notes: Vec<Note>,
    pub(crate) variations: Vec<Variation>,
    pub(crate) extras: Extras,
}

/// A line beside the game, up to its end or to a note.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// Every disc placed from the start of the game.
    pub path: Vec<Square>,
    /// On the last of them.
    pub note: String,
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
            is_on_time: false,
            notes: Vec::new(),
            variations: Vec::new(),
            extras: Extras::default(),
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

    /// Whether moves were played but the game was not played out. A bare position is no such game.
    pub(crate) fn is_unfinished(&self) -> bool {
        let has_begun = !self.game.moves().is_empty() || self.recorded.is_some();
        has_begun && !self.game.position().is_over()
    }

    /// How many of the first moves were drawn by lot: those of an XOT opening, if a tag or the
    /// event's name says that the game had one.
    pub(crate) fn drawn_plies(&self) -> usize {
        let is_xot = |text: &str| {
            text.split(|c: char| !c.is_alphanumeric()).any(|word| word.eq_ignore_ascii_case("xot"))
        };
        let is_marked =
            |(key, value): (&str, &str)| key.eq_ignore_ascii_case("variant") && is_xot(value);
        let is_drawn = is_xot(&self.event) || self.extras.tags(Dialect::Pgn).any(is_marked);
        // A sheet that starts from the opening's last position has none of its moves.
        let placed = 60_usize.saturating_sub(self.game.start().empties().len());
        if is_drawn { XOT_PLIES.saturating_sub(placed) } else { 0 }
    }

    /// Marked as PGN would mark it, if as many moves were drawn as an XOT opening has.
    pub(crate) fn with_drawn(mut self, plies: usize) -> Scoresheet {
        if plies == XOT_PLIES {
            self.extras.add_tag("Variant", "xot");
            self.extras.close(Dialect::Pgn);
        }
        self
    }

    /// Adds a note after the latest move, on one line and with single spaces.
    pub(crate) fn add_note(&mut self, text: &str) {
        let after = self.game.moves().len();
        let mut words = text.split_whitespace();
        let Some(first) = words.next() else { return };
        let here = self.notes.iter().rev().take_while(|note| note.after == after).count();
        match self.notes.last_mut() {
            Some(last) if here >= MOST_NOTES_ON_A_MOVE => last.text.extend([" ", first]),
            _ => self.notes.push(Note::new(after, first)),
        }
        let last = self.notes.len() - 1;
        self.notes[last].text.extend(words.flat_map(|word| [" ", word]));
    }

    /// Takes the first date given. One that could be read two ways is kept as a note.
    pub(crate) fn add_date(&mut self, text: &str) {
        if self.date.is_none() {
            self.date = Date::read(text);
            if self.date.is_none() && plain_text(text).contains(|c| matches!(c, '1'..='9')) {
                self.add_note(&format!("Date: {text}"));
            }
        }
    }

    /// The notes that follow the first `plies` moves.
    pub(crate) fn notes_after(&self, plies: usize) -> impl Iterator<Item = &str> {
        let last = self.game.moves().len();
        let here = self.notes.iter().filter(move |note| note.after.min(last) == plies);
        here.map(|note| note.text.as_str())
    }
}
