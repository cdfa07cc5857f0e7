//! Cuts plain text into boards and runs of moves, and leaves out the prose.

use super::commentary;
use super::lists::{self, split_board};
use super::piece::{Board, LONGEST_SIDE_LINE, Piece, Run};
use super::slips::{is_cut_off, is_joined, is_mistyped, lookalike, mend_torn_square};
use crate::engine::Game;
use crate::notation::formats::figure;
use crate::notation::formats::labelled::address;
use crate::notation::reading::report::Report;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::syntax::token::{
    Token, has_moves, is_like_a_square, squares_in, tokens, words,
};
use crate::notation::syntax::typing::{UNREADABLE, head, is_line_end, split_line};

/// No game is longer, passes included, so a longer run has shown its fault by then.
const LONGEST_RUN: usize = 256;
/// So many squares joined together begin a run of their own, whatever stands before them.
const LONG_WORD: usize = 5;
/// In bytes: a remark in brackets, a caption, or a line with a layout of its own.
const LONGEST_ASIDE: usize = 400;
/// In bytes. A run is broken off after the first, and nothing is seen beyond the second.
const LONGEST_STRETCH: usize = 16 << 10;
const HORIZON: usize = 2 * LONGEST_STRETCH;
const ESCAPE: char = '\x1B';

/// How far a text has been scanned.
#[derive(Default)]
pub struct Place {
    pub at: usize,
    line: Line,
    is_in_table: bool,
    is_in_list: bool,
    is_in_analysis: bool,
    /// Where the last board and its caption end.
    figure_end: usize,
}

/// What the current line has held so far.
#[derive(Default)]
struct Line {
    is_begun: bool,
    number: Option<u32>,
    has_words: bool,
    has_prose: bool,
    has_board: bool,
    has_moves: bool,
}

/// Goes on by one piece, or by a line or some prose that holds none.
pub fn scan(place: &mut Place, report: &mut Report) -> Option<Piece> {
    let window = head(&report.text[place.at..], HORIZON);
    let line = report.line_of(window);
    let mut scanner = Scanner { rest: window, place, report };
    let mut piece = scanner.take_piece();
    place.at += window.len() - scanner.rest.len();
    match &mut piece {
        Some(Piece::Board(board)) => board.line = line,
        Some(Piece::Run(run)) => run.line = line,
        _ => {}
    }
    piece
}

struct Scanner<'a, 'b> {
    rest: &'a str,
    place: &'b mut Place,
    report: &'b mut Report<'a>,
}

impl<'a> Scanner<'a, '_> {
    fn take_piece(&mut self) -> Option<Piece> {
        let is_line_start = !std::mem::replace(&mut self.place.line.is_begun, true);
        if is_line_start && let Some(piece) = self.take_line() {
            return piece;
        }
        if let Some(comment) = self.rest.strip_prefix('%') {
            return self.take_comment(comment);
        }
        if let Some(text) = self.rest.strip_prefix(';').filter(|_| self.place.line.has_board) {
            // Edax puts a game's moves there, and OBF the scores of a position's.
            let (line, _) = split_line(text);
            let is_joined = words(line).next().and_then(squares_in).is_some_and(|it| it >= 2);
            let is_moves = |word| squares_in(word).is_some_and(|it| it > 0) || word == "--";
            let is_plain = !line.contains([':', '+'])
                && words(line).all(|it| is_moves(it) || line.contains(&format!("{it}.")));
            if !is_joined && !is_plain {
                return self.take_comment(text);
            }
        }
        if self.is_at_pgn_comment() {
            return self.take_comment(&self.rest[1..]);
        }
        if let Some((link, rest)) = address::split(self.rest) {
            return self.take_link(link, rest);
        }
        self.take_board().or_else(|| self.take_run().tidied().map(Piece::Run))
    }

    fn take_link(&mut self, link: &'a str, rest: &'a str) -> Option<Piece> {
        self.rest = rest;
        (self.place.line.has_words, self.place.line.has_prose) = (true, true);
        let Some(entry) = address::read(link) else {
            self.report.findings.has_bare_link = true;
            return None;
        };
        let (sheet, assumed_turn) = (entry.sheet, entry.assumed_turn);
        Some(Piece::Board(Box::new(Board { sheet, line: 0, is_figure: false, assumed_turn })))
    }

    /// Whether a semicolon with words after it follows numbered moves, as in PGN without its tags.
    fn is_at_pgn_comment(&self) -> bool {
        let text = self.rest.strip_prefix(';').filter(|_| self.place.line.number.is_some());
        text.is_some_and(|text| {
            let (line, _) = split_line(head(text, LONGEST_ASIDE));
            let part = line.split(';').next().unwrap_or(line).trim_start();
            let is_prose = |word: &str| !word.contains(|c: char| c.is_ascii_digit());
            !part.starts_with(|c: char| c.is_ascii_digit())
                && words(part).any(|word| squares_in(word).is_none() && is_prose(word))
        })
    }

    /// Takes whole lines if they have a layout of their own. They may hold no piece.
    fn take_line(&mut self) -> Option<Option<Piece>> {
        let (line, rest) = split_line(self.rest);
        if line.len() > LONGEST_ASIDE || line.is_empty() {
            return None;
        }
        let is_in_table = std::mem::take(&mut self.place.is_in_table);
        let is_in_list = std::mem::take(&mut self.place.is_in_list);
        let is_in_analysis = std::mem::take(&mut self.place.is_in_analysis);
        let has_gaps = line.contains([' ', '\t', '|', '-']);
        if has_gaps
            && (commentary::is_analysis_heading(line)
                || commentary::is_analysis(line, is_in_analysis))
        {
            self.report.skip(line);
            (self.rest, self.place.is_in_analysis) = (rest, true);
            return Some(None);
        }
        let is_board_string = matches!(split_board(self.rest.trim_start()), Some((Ok(_), _)));
        if !is_board_string && let Some(board) = self.take_figure() {
            return Some(Some(board));
        }
        let run = if let Some(row) = lists::table_row(line, is_in_table) {
            self.place.is_in_table = true;
            Some(row)
        } else if lists::is_table_heading(line) {
            self.place.is_in_table = true;
            None
        } else if figure::is_header(line) && !words(line).any(is_like_a_square) {
            None
        } else {
            // Most lines are one transcript and nothing else.
            line.contains(|c: char| !c.is_ascii_alphanumeric()).then_some(())?;
            let (entry, name) = lists::named_opening(line, is_in_list)?;
            self.report.skip(name);
            self.place.is_in_list = true;
            Some(entry)
        };
        self.rest = rest;
        Some(run.map(Piece::Run))
    }

    fn take_figure(&mut self) -> Option<Piece> {
        let (text, at) = (self.report.text, self.place.at);
        let from = text.ceil_char_boundary(at.saturating_sub(LONGEST_ASIDE));
        let figure = figure::read(self.rest, &text[from.max(self.place.figure_end).min(at)..at])?;
        figure.lines.iter().for_each(|line| self.report.skip(line));
        self.rest = figure.rest;
        self.place.line = Line::default();
        self.place.figure_end = self.report.offset_of(figure.rest) + figure.caption_length;
        let turn = figure.game.as_ref().ok().map(|game| game.start().to_move());
        let assumed_turn = turn.filter(|_| figure.is_turn_assumed);
        let sheet = figure.game.map(Scoresheet::new);
        Some(Piece::Board(Box::new(Board { sheet, line: 0, is_figure: true, assumed_turn })))
    }

    fn take_board(&mut self) -> Option<Piece> {
        let (board, rest) = split_board(self.rest)?;
        self.place.line =
            Line { is_begun: true, has_words: true, has_board: true, ..Line::default() };
        self.rest = rest.trim_start_matches([' ', '\t']);
        self.place.figure_end = self.report.offset_of(self.rest);
        let sheet = board.map(Game::new).map(Scoresheet::new);
        Some(Piece::Board(Box::new(Board { sheet, line: 0, is_figure: false, assumed_turn: None })))
    }

    /// Takes the rest of the line, which is a note on the board or the moves before it.
    fn take_comment(&mut self, text: &'a str) -> Option<Piece> {
        let comment;
        (comment, self.rest) = split_line(text);
        let Line { has_board, has_moves, .. } = self.place.line;
        if !has_board {
            self.report.skip(comment);
        }
        (has_board || has_moves).then(|| Piece::Note(comment.to_owned()))
    }

    fn take_run(&mut self) -> Run {
        let (start, is_numbered) = (self.rest, self.place.line.number.is_some());
        let mut run = self.take_moves();
        let taken = &start[..start.len() - self.rest.len()];
        let mut moves = words(taken).filter(|word| has_moves(word));
        if (1..LONGEST_SIDE_LINE).contains(&run.squares())
            && !run.follows_board
            && let Some(first) = moves.next()
        {
            let last = moves.last().unwrap_or(first);
            let (text, offset) = (self.report.text, |word| self.report.offset_of(word));
            let (before, after) = (&text[..offset(first)], &text[offset(last) + last.len()..]);
            let is_numbered = is_numbered || run.number.is_some();
            run.setting = commentary::setting(before, after, run.is_short(), is_numbered);
        }
        run
    }

    /// Reads moves until something ends their run, which may leave it empty.
    fn take_moves(&mut self) -> Run {
        let mut run = Run {
            touches_prose: self.place.line.has_prose,
            follows_board: std::mem::take(&mut self.place.line.has_board),
            ..Run::default()
        };
        let limit = self.rest.len().saturating_sub(LONGEST_STRETCH);
        let mut previous = '\0';
        while let Some(first) = self.rest.chars().next().filter(|_| self.rest.len() > limit) {
            let is_word = first.is_ascii_alphanumeric() || first == '-';
            let is_board =
                || split_board(self.rest).is_some() || address::split(self.rest).is_some();
            // Zebra's comments begin with a per cent sign, which `50%` and `%20` do not.
            let is_comment = first == '%' && matches!(previous, ' ' | '\t');
            let is_comment = is_comment || self.is_at_pgn_comment();
            if is_comment || ((is_word || matches!(first, '.' | '*')) && is_board()) {
                break;
            }
            previous = first;
            if is_word {
                match self.take_word(&mut run) {
                    true => continue,
                    false => break,
                }
            }
            if let Some(square) = lookalike(self.rest) {
                self.report.skip_move(square);
            }
            self.rest = &self.rest[first.len_utf8()..];
            match first {
                _ if is_line_end(first) => {
                    self.place.line = Line::default();
                    return run;
                }
                '(' if run.squares() > 0 => self.skip_aside(')'),
                '{' if run.squares() > 0 => self.skip_aside('}'),
                '.' | ',' | ';' if run.longest_word >= LONG_WORD => break,
                UNREADABLE => self.skip_half_character(),
                ESCAPE => self.skip_colour_code(),
                _ if first.is_alphabetic() => {
                    self.meet_prose(&mut run);
                    break;
                }
                _ => {}
            }
        }
        self.place.line.has_moves |= run.squares() > 0;
        run
    }

    /// Skips a remark in brackets, if it closes on this line.
    fn skip_aside(&mut self, closer: char) {
        let (line, _) = split_line(head(self.rest, LONGEST_ASIDE));
        if let Some((aside, _)) = line.split_once(closer) {
            self.report.skip(aside);
            self.rest = &self.rest[aside.len()..];
        }
    }

    /// In a terminal's output, the letter that ends such a code clings to the move after it.
    fn skip_colour_code(&mut self) {
        let is_parameter = |c| matches!(c, '[' | '0'..='9' | ';');
        if let Some(after) = self.rest.trim_start_matches(is_parameter).strip_prefix('m') {
            self.rest = after;
        }
    }

    /// The last byte of an unreadable character may be a letter, which then clings to the moves.
    fn skip_half_character(&mut self) {
        let starts_with_square =
            |text: &str| tokens(head(text, 2)).next().is_some_and(|it| it.is_square());
        if let Some(after) = self.rest.strip_prefix(|c: char| c.is_ascii_alphabetic())
            && starts_with_square(after)
        {
            self.rest = after;
        }
    }

    /// Returns whether the run goes on.
    fn take_word(&mut self, run: &mut Run) -> bool {
        let (word, mut rest) = split_word(self.rest);
        let line = &mut self.place.line;
        let is_first = !std::mem::replace(&mut line.has_words, true);
        let mut found: Vec<_> = tokens(word).take(LONGEST_RUN).collect();
        let may_be_torn = found.len() > 1 || (!line.has_prose && run.longest_word <= 1);
        if let Some(last) = found.last_mut().filter(|_| may_be_torn) {
            mend_torn_square(last, &mut rest);
        }
        let is_garbled = found.last().is_some_and(Token::is_garbled);
        let follows_squares = run.squares() > 0;
        let is_due = is_first || follows_squares;
        let is_typo = is_garbled && is_due && !line.has_prose && is_mistyped(word, rest);
        if is_typo {
            found = vec![Token::garbled(word)];
        }
        let squares = found.iter().filter(|it| it.is_square()).count();
        if squares >= LONG_WORD && follows_squares {
            return false;
        }
        self.rest = rest;
        let is_slip =
            squares >= 2 || is_typo || (is_like_a_square(word) && is_due) || is_joined(word);
        let is_rule = squares == 0 && word.starts_with('-') && (word != "--" || !follows_squares);
        match found[..] {
            _ if is_rule => self.report.skip(word),
            [] if is_first => line.number = word.parse().ok(),
            [] => {}
            _ if is_garbled && !is_slip => {
                match follows_squares && (is_mistyped(word, rest) || is_cut_off(word, rest)) {
                    true => self.report.skip_move(word),
                    false => self.report.skip(word),
                }
                self.meet_prose(run);
                return false;
            }
            _ => {
                run.tokens.extend(found.into_iter().take(LONGEST_RUN - run.tokens.len()));
                run.number = line.number.filter(|_| !line.has_prose);
                run.words += 1;
                run.longest_word = run.longest_word.max(squares + usize::from(is_garbled));
            }
        }
        true
    }

    fn meet_prose(&mut self, run: &mut Run) {
        let line = &mut self.place.line;
        (line.has_words, line.has_prose, run.touches_prose) = (true, true, true);
    }
}

/// A word holds hyphens, unless one is a dash between a square and prose: `f5d6-what a start`.
fn split_word(text: &str) -> (&str, &str) {
    let bytes = text.as_bytes();
    let is_dash = |at: usize| match bytes[at.saturating_sub(1)..] {
        [b'1'..=b'8', b'-', first, second, ..] => {
            first.is_ascii_alphabetic()
                && second.is_ascii_alphabetic()
                && !first.eq_ignore_ascii_case(&b'p')
        }
        _ => false,
    };
    let is_end = |&at: &usize| match bytes[at] {
        b'-' => at > 0 && is_dash(at),
        byte => !byte.is_ascii_alphanumeric(),
    };
    text.split_at((0..bytes.len()).find(is_end).unwrap_or(bytes.len()))
}
