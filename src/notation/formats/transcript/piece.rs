//! What the scanner finds in a text.

use super::commentary::Setting;
use crate::engine::{Color, Game, Position};
use crate::notation::reading::error::Fault;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::syntax::token::Token;

/// A sentence may name up to so many squares in a row without being part of a game.
const LONGEST_MENTION: usize = 4;
/// A sentence's side line has fewer.
pub const LONGEST_SIDE_LINE: usize = 30;
/// So many legal moves from the start show a game, whatever slip follows them.
const SURE_OPENING: usize = 5;

pub enum Piece {
    Board(Box<Board>),
    Run(Run),
    /// A comment at the end of a line that has a board or moves.
    Note(String),
}

/// A board string, a diagram, a score sheet, or the game in a link.
pub struct Board {
    pub sheet: Result<Scoresheet, Fault>,
    pub line: usize,
    /// It is drawn, and so may only illustrate the moves beside it.
    pub is_figure: bool,
    pub assumed_turn: Option<Color>,
}

/// Moves that stand on one line with no prose between them.
#[derive(Default)]
pub struct Run {
    pub tokens: Vec<Token>,
    pub line: usize,
    /// The number that the line begins with.
    pub number: Option<u32>,
    /// A board stands before it on the line.
    pub follows_board: bool,
    /// It is the first row of a table of moves.
    pub opens_table: bool,
    /// The rest of the line, if that could be the name of an opening with these moves.
    pub name: Option<String>,
    pub words: usize,
    pub longest_word: usize,
    pub touches_prose: bool,
    pub setting: Setting,
}

impl Run {
    pub fn squares(&self) -> usize {
        self.tokens.iter().filter(|token| !token.is_pass()).count()
    }

    /// Whether it is written as transcripts usually are: joined, with nothing else on the line.
    pub fn is_one_word(&self) -> bool {
        self.words == 1 && self.number.is_none()
    }

    pub fn is_short(&self) -> bool {
        self.squares() <= LONGEST_MENTION && self.longest_word <= 2
    }

    /// Whether these may be squares that a sentence talks about.
    pub fn may_be_a_mention(&self) -> bool {
        let is_aside = self.touches_prose && self.number.is_none() && !self.follows_board;
        (self.is_short() && is_aside) || self.is_side_line()
    }

    /// Whether they stand in a sentence, and are no game of their own.
    pub fn is_side_line(&self) -> bool {
        self.setting == Setting::InSentence
            && self.squares() < LONGEST_SIDE_LINE
            && (self.is_short() || !self.is_an_opening())
    }

    fn is_an_opening(&self) -> bool {
        let mut game = Game::new(Position::OTHELLO);
        let legal = self.tokens.iter().take_while(|it| it.play(&mut game).is_ok()).count();
        legal >= self.tokens.len().min(SURE_OPENING)
    }

    /// Beside prose, `--` is a dash, and `PS` or `pass` a word.
    pub fn tidied(mut self) -> Option<Run> {
        if self.touches_prose {
            self.tokens.truncate(self.tokens.iter().rposition(|token| !token.is_pass())? + 1);
            self.tokens.drain(..self.tokens.iter().position(|token| !token.is_pass())?);
        }
        Some(self).filter(|run| !run.tokens.is_empty())
    }
}
