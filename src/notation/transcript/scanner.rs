//! Cuts pasted text into boards and runs of moves, and leaves out the prose.

use crate::engine::{Position, Square};
use crate::notation::token::{Token, is_like_a_square, tokens};
use crate::notation::{Fault, board_string};

/// No game is longer, passes included, so a longer run has shown its fault by then.
const LONGEST_RUN: usize = 256;
/// So many squares joined together begin a run of their own, whatever stands before them.
const LONG_WORD: usize = 5;
/// A sentence may name up to so many squares in a row without being part of a game.
const LONGEST_MENTION: usize = 4;
/// In characters. It bounds the search for a closing bracket.
const LONGEST_ASIDE: usize = 200;

pub enum Piece<'a> {
    /// With the text after the semicolon, if this is a line of OBF.
    Board(Result<Position, Fault>, Option<&'a str>),
    Run(Run<'a>),
}

/// Moves that stand on one line with no prose between them.
#[derive(Default)]
pub struct Run<'a> {
    pub tokens: Vec<Token<'a>>,
    /// The number that the line begins with.
    pub number: Option<u32>,
    /// A board stands before it on the line.
    pub follows_board: bool,
    words: usize,
    longest_word: usize,
    touches_prose: bool,
}

impl Run<'_> {
    pub fn squares(&self) -> usize {
        self.tokens.iter().filter(|token| !token.is_pass()).count()
    }

    /// Whether it is written as transcripts usually are: joined, with nothing else on the line.
    pub fn is_one_word(&self) -> bool {
        self.words == 1 && self.number.is_none()
    }

    /// Whether these may be squares that a sentence talks about.
    pub fn may_be_a_mention(&self) -> bool {
        let is_short = self.squares() <= LONGEST_MENTION && self.longest_word <= 2;
        is_short && self.touches_prose && self.number.is_none() && !self.follows_board
    }

    /// Beside prose, `--` is a dash, and `PS` or `pass` a word.
    fn tidied(mut self) -> Option<Self> {
        if self.touches_prose {
            let first = self.tokens.iter().position(|token| !token.is_pass())?;
            let last = self.tokens.iter().rposition(|token| !token.is_pass())?;
            self.tokens = self.tokens[first..=last].to_vec();
        }
        Some(self).filter(|run| !run.tokens.is_empty())
    }
}

pub struct Scanner<'a> {
    rest: &'a str,
    line: Line,
}

/// What the current line has held so far.
#[derive(Default)]
struct Line {
    number: Option<u32>,
    has_words: bool,
    has_prose: bool,
    has_board: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner { rest: text, line: Line::default() }
    }

    fn take_board(&mut self) -> Option<Piece<'a>> {
        let (board, rest) = board_string::split(self.rest)?;
        let scores = rest.trim_start_matches([' ', '\t']).strip_prefix(';');
        self.line = Line { has_words: true, has_board: true, ..Line::default() };
        self.rest = rest;
        let scores = scores.map(|scores| {
            let line;
            (line, self.rest) = scores.split_at(scores.find(['\n', '\r']).unwrap_or(scores.len()));
            line
        });
        Some(Piece::Board(board, scores))
    }

    /// Reads moves until something ends their run, which may leave it empty.
    fn take_run(&mut self) -> Run<'a> {
        let mut run = Run {
            touches_prose: self.line.has_prose,
            follows_board: std::mem::take(&mut self.line.has_board),
            ..Run::default()
        };
        while let Some(first) = self.rest.chars().next() {
            let is_word = first.is_ascii_alphanumeric() || first == '-';
            if (is_word || matches!(first, '.' | '*')) && board_string::split(self.rest).is_some() {
                break;
            }
            if is_word {
                match self.take_word(&mut run) {
                    true => continue,
                    false => break,
                }
            }
            self.rest = &self.rest[first.len_utf8()..];
            match first {
                '\n' | '\r' => {
                    self.line = Line::default();
                    break;
                }
                '(' if run.squares() > 0 => self.skip_aside(')'),
                '{' if run.squares() > 0 => self.skip_aside('}'),
                '.' | ',' | ';' if run.longest_word >= LONG_WORD => break,
                _ if first.is_alphabetic() => {
                    self.meet_prose(&mut run);
                    break;
                }
                _ => {}
            }
        }
        run
    }

    /// Skips a remark in brackets, if it closes on this line.
    fn skip_aside(&mut self, closer: char) {
        let mut ahead = self.rest.char_indices().take(LONGEST_ASIDE);
        if let Some((at, found)) = ahead.find(|&(_, c)| c == closer || c == '\n' || c == '\r')
            && found == closer
        {
            self.rest = &self.rest[at..];
        }
    }

    /// Returns whether the run goes on.
    fn take_word(&mut self, run: &mut Run<'a>) -> bool {
        let end = self.rest.bytes().position(|byte| !byte.is_ascii_alphanumeric() && byte != b'-');
        let (word, mut rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        let is_first = !std::mem::replace(&mut self.line.has_words, true);
        let mut found: Vec<_> = tokens(word).take(LONGEST_RUN).collect();
        let may_be_torn = found.len() > 1 || (!self.line.has_prose && run.longest_word <= 1);
        if let Some(last) = found.last_mut().filter(|_| may_be_torn) {
            mend_torn_square(last, &mut rest);
        }
        let is_garbled = matches!(found.last(), Some(Token::Garbled(_)));
        let is_due = is_first || run.squares() > 0;
        let is_typo = is_garbled && is_due && !self.line.has_prose && is_mistyped(word, rest);
        if is_typo {
            found = vec![Token::Garbled(word)];
        }
        let squares =
            found.iter().filter(|it| matches!(it, Token::Move(_)) && !it.is_pass()).count();
        if squares >= LONG_WORD && run.squares() > 0 {
            return false;
        }
        self.rest = rest;
        let is_slip =
            squares >= 2 || is_typo || (is_like_a_square(word) && is_due) || is_joined(word);
        let is_rule = squares == 0 && word.starts_with('-') && (word != "--" || is_first);
        match found[..] {
            _ if is_rule => {}
            [] if is_first => self.line.number = word.parse().ok(),
            [] => {}
            _ if is_garbled && !is_slip => {
                self.meet_prose(run);
                return false;
            }
            _ => {
                run.tokens.extend(found.iter().take(LONGEST_RUN - run.tokens.len()));
                run.number = self.line.number.filter(|_| !self.line.has_prose);
                run.words += 1;
                run.longest_word = run.longest_word.max(squares + usize::from(is_garbled));
            }
        }
        true
    }

    fn meet_prose(&mut self, run: &mut Run) {
        (self.line.has_words, self.line.has_prose, run.touches_prose) = (true, true, true);
    }
}

/// Joins a column's letter to its row's digit across a space or a line break.
fn mend_torn_square(token: &mut Token, rest: &mut &str) {
    if let Token::Garbled(column) = *token
        && column.len() == 1
        && let Some((row, after)) = rest.trim_start().split_at_checked(1)
        && !after.starts_with(|c: char| c.is_ascii_digit())
        && let Ok(square) = [column, row].concat().parse()
    {
        (*token, *rest) = (Token::Move(square), after);
    }
}

/// Whether a word is a square with a key too many, turned round, or without its row. A letter
/// alone is more often a word, unless the moves go on `after` it.
fn is_mistyped(word: &str, after: &str) -> bool {
    let is_square = |column, row| Square::from_ascii(column, row).is_some();
    match (word.as_bytes(), after.trim_start_matches(' ').as_bytes()) {
        (&[column], &[next_column, next_row, ..]) => {
            is_square(column, b'1') && is_square(next_column, next_row)
        }
        (&[row, column], _) => is_square(column, row),
        (&[first, second, third], _) => is_square(first, second) || is_square(second, third),
        _ => false,
    }
}

/// Whether a word is three or more pairs of letter and digit, as joined squares with a slip are.
fn is_joined(word: &str) -> bool {
    let pairs = (0..word.len()).step_by(2);
    word.len() >= 6
        && pairs.into_iter().all(|at| word.get(at..at + 2).is_some_and(is_like_a_square))
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        while !self.rest.is_empty() {
            let piece = self.take_board().or_else(|| self.take_run().tidied().map(Piece::Run));
            if piece.is_some() {
                return piece;
            }
        }
        None
    }
}
