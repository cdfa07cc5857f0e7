//! Reads and writes `(3... c5 4. e6 {a note} (4. b4))`, which stands in for the move before it.

use std::fmt::Write;

use crate::engine::{Color, Move, Position, Square};
use crate::notation::sheet::move_tree::MoveTree;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::syntax::branches::{Gatherer, after_any_pass};
use crate::notation::syntax::token::{Token, tokens};
use crate::notation::syntax::typing::{plain, plain_text, split_line};

/// Takes the brackets and all within them. Returns whether `sheet` has got the variation.
pub fn read(mut text: &str, sheet: &mut Scoresheet) -> bool {
    let mut gatherer = Gatherer::new(sheet.game.start(), sheet.game.path());
    // A note may come before the first move of its variation.
    let (mut early_notes, mut has_move) = (Vec::new(), false);
    let is_in_word = |c: char| plain(c).is_alphanumeric() || plain(c) == '-';
    while let Some(first) = text.chars().next() {
        let mut rest = &text[first.len_utf8()..];
        let mut note = None;
        match plain(first) {
            '(' => {
                gatherer.open(1);
                has_move = false;
            }
            ')' => {
                gatherer.close();
                has_move = true;
            }
            '{' => {
                let closer = if first == '{' { '}' } else { '｝' };
                let (comment, after) = rest.split_once(closer).unwrap_or((rest, ""));
                (note, rest) = (Some(comment), after);
            }
            ';' if rest.starts_with(';') => {
                let (comment, after) = split_line(&rest[1..]);
                (note, rest) = (Some(comment), after);
            }
            _ if is_in_word(first) => {
                let word;
                (word, rest) = text.split_at(text.find(|c| !is_in_word(c)).unwrap_or(text.len()));
                for token in tokens(&plain_text(word)) {
                    match token {
                        Token::Move(played) => gatherer.play(played),
                        Token::Garbled(_) => gatherer.give_up(),
                    }
                    has_move |= token.is_square();
                }
            }
            _ => {}
        }
        early_notes.extend(note);
        if has_move {
            early_notes.drain(..).for_each(|note| gatherer.note(note));
        }
        text = rest;
    }
    gatherer.finish(sheet)
}

/// Writes numbered moves, and breaks the line when it has grown long.
pub struct Pen<'a> {
    out: &'a mut String,
    line_length: usize,
    line_start: usize,
    /// Whether the next move needs its number even if it is White's.
    is_interrupted: bool,
}

impl<'a> Pen<'a> {
    pub fn new(out: &'a mut String, line_length: usize) -> Pen<'a> {
        Pen { line_start: out.len(), out, line_length, is_interrupted: true }
    }

    /// `turn` counts from 0 for Black's first move, passes included.
    pub fn play(&mut self, turn: usize, played: Move) {
        match std::mem::take(&mut self.is_interrupted) {
            _ if turn.is_multiple_of(2) => _ = write!(self.out, "{}. ", turn / 2 + 1),
            true => _ = write!(self.out, "{}... ", turn / 2 + 1),
            false => {}
        }
        *self.out += played.square().map_or("--", Square::name);
        let is_full = self.out.len() - self.line_start >= self.line_length;
        self.out.push(if is_full { '\n' } else { ' ' });
        self.line_start = if is_full { self.out.len() } else { self.line_start };
    }

    /// Nothing escapes a closing brace, so a note that has one runs to the end of its line instead.
    /// After a single semicolon, a note that begins with a square could be taken for a move.
    pub fn note(&mut self, note: &str) {
        let (open, close) = if note.contains('}') { (";; ", "\n") } else { ("{", "} ") };
        self.out.extend([open, &note.replace(char::is_control, " "), close]);
    }

    /// Each of `others` in brackets, as played from `position` at `turn`.
    pub fn variations(&mut self, turn: usize, position: Position, others: &[(Square, MoveTree)]) {
        for other in others {
            self.out.push('(');
            self.is_interrupted = true;
            self.line(turn, position, std::slice::from_ref(other));
            if self.out.ends_with(' ') {
                self.out.pop();
            }
            *self.out += ") ";
            self.is_interrupted = true;
        }
    }

    fn line(&mut self, mut turn: usize, position: Position, branches: &[(Square, MoveTree)]) {
        let Some(((square, node), others)) = branches.split_first() else { return };
        let (has_passed, position) = after_any_pass(position);
        if has_passed {
            self.play(turn, Move::Pass);
            turn += 1;
        }
        debug_assert_eq!(turn.is_multiple_of(2), position.to_move() == Color::Black);
        self.play(turn, (*square).into());
        node.note.lines().for_each(|note| self.note(note));
        self.variations(turn, position, others);
        if let Ok(after) = position.play((*square).into()) {
            self.line(turn + 1, after, &node.branches);
        }
    }
}
