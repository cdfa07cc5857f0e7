//! Reads PGN, in the dialects of the WTHOR conversions, PlayOK and Edax, and as people type it.

use super::tags::{self, begins, is_margin};
use super::variation;
use crate::engine::{Game, Position};
use crate::notation::formats::tree;
use crate::notation::reading::error::Fault;
use crate::notation::reading::report::{Located, Report};
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::sheet::verdict;
use crate::notation::syntax::branches;
use crate::notation::syntax::token::{
    Token, is_like_a_square, looks_like_moves, squares_in, tokens, words,
};
use crate::notation::syntax::typing::{
    after, head, is_blank, is_line_end, plain, plain_text, split_line,
};

/// So many bytes are looked through to tell what a word or a semicolon begins.
const LOOKAHEAD: usize = 400;
const LONGEST_RESULT: usize = 32;

pub fn read<'a>(rest: &mut &'a str, report: &mut Report) -> Result<Scoresheet, Located<'a>> {
    let mut sheet = Scoresheet::new(Game::new(Position::OTHELLO));
    tags::read(rest, &mut sheet)?;
    let mut movetext = Movetext { rest, sheet, report, line_has_moves: false };
    let outcome = movetext.read();
    *rest = movetext.rest;
    branches::tidy(&mut movetext.sheet);
    outcome.map(|()| movetext.sheet)
}

/// Reads only what we write for a game without notes and variations, and takes little code.
pub fn read_bare(mut text: &str) -> Option<Scoresheet> {
    let mut sheet = Scoresheet::new(Game::new(Position::OTHELLO));
    begins(text).then_some(())?;
    tags::read(&mut text, &mut sheet).ok()?;
    words(text).flat_map(tokens).try_for_each(|token| token.play(&mut sheet.game)).ok()?;
    Some(sheet)
}

struct Movetext<'a, 'b, 'c> {
    rest: &'a str,
    sheet: Scoresheet,
    report: &'b mut Report<'c>,
    line_has_moves: bool,
}

impl<'a> Movetext<'a, '_, '_> {
    /// Reads up to the result or the next game.
    fn read(&mut self) -> Result<(), Located<'a>> {
        let mut follows_word = false;
        while let Some(first) = self.rest.chars().next() {
            let here = self.rest;
            let after = &here[first.len_utf8()..];
            let at_here = |fault| (fault, here);
            match plain(first) {
                '[' if begins(here) => break,
                '(' if tree::begins(here) => break,
                '{' => {
                    let comment = self.take_comment().map_err(at_here)?;
                    self.sheet.add_note(comment);
                }
                ';' if self.only_parts_moves(after, follows_word) => self.rest = after,
                ';' => self.take_line_comment(after),
                '(' => self.take_variation().map_err(at_here)?,
                _ if is_result_next(here, &mut self.sheet) => {
                    let word = self.take_word();
                    self.report.skip(word);
                    break;
                }
                _ if is_separator(first) => {
                    self.line_has_moves &= !is_line_end(first);
                    self.rest = after;
                }
                _ => self.read_word().map_err(at_here)?,
            }
            follows_word = !is_margin(first);
        }
        Ok(())
    }

    fn take_word(&mut self) -> &'a str {
        let end = self.rest.find(|c| is_separator(c) || matches!(plain(c), '{' | '(' | ';'));
        let word;
        (word, self.rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        word
    }

    fn read_word(&mut self) -> Result<(), Fault> {
        let here = self.rest;
        let word = plain_text(self.take_word());
        let word = word.trim_end_matches(['+', '#', '*']);
        // Numbers, and annotations such as `$1` or `+/=`, say nothing about the moves.
        let is_mark = || word != "--" && !word.contains(char::is_alphabetic);
        match squares_in(word) {
            Some(1..) => {}
            _ if word.starts_with("---") && !self.line_has_moves => return Ok(()),
            _ if is_mark() => return Ok(()),
            None if self.is_prose(word) => {
                self.skip_prose(here);
                return Ok(());
            }
            _ => {}
        }
        self.line_has_moves = true;
        tokens(word).try_for_each(|token| token.play(&mut self.sheet.game))
    }

    /// Words may begin a line, or end one, as "White resigns" does. Amid moves, one is a slip.
    fn is_prose(&self, word: &str) -> bool {
        let is_remark = || {
            let line = plain_text(split_line(head(self.rest, LOOKAHEAD)).0);
            let is_word = word.len() > 2 && !word.contains(|c: char| c.is_ascii_digit());
            is_word && !words(&line).any(looks_like_moves)
        };
        let begins_like_a_move = word.get(..2).is_some_and(is_like_a_square);
        self.sheet.game.position().is_over()
            || (!begins_like_a_move && (!self.line_has_moves || is_remark()))
    }

    /// Skips from `start` to the end of the line, unless a game's tags or first moves begin on it.
    fn skip_prose(&mut self, start: &'a str) {
        let awaits_moves = self.sheet.game.moves().is_empty();
        let are_first_moves = |text: &str| {
            let text = plain_text(head(text, LONGEST_RESULT));
            let numbered = text.strip_prefix("1.").map(str::trim_start);
            let joined = || text.strip_prefix(' ').and_then(|it| squares_in(it.get(..6)?));
            numbered.and_then(|it| it.get(..2)).is_some_and(is_like_a_square) || joined() == Some(3)
        };
        let is_stop = |&(at, c): &(usize, char)| {
            let rest = &self.rest[at..];
            is_line_end(c) || begins(rest) || (awaits_moves && are_first_moves(rest))
        };
        let stop = self.rest.char_indices().find(is_stop).map_or(self.rest.len(), |(at, _)| at);
        self.rest = &self.rest[stop..];
        let prose = &start[..start.len() - self.rest.len()];
        self.report.skip(prose);
        if self.line_has_moves {
            self.sheet.add_note(prose);
        }
    }

    /// Whether a semicolon stands between moves, as in `1. f5 d6; 2. c3 d3;`, and opens no comment.
    fn only_parts_moves(&self, after: &str, follows_word: bool) -> bool {
        let line = plain_text(split_line(head(after, LOOKAHEAD)).0);
        let (part, more) = line.split_at(line.find([';', '{', '(']).unwrap_or(line.len()));
        let is_numbered = part.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let is_result = verdict::from_shares(part.trim_start()).is_some();
        let is_all_moves = !part.contains(|c: char| !c.is_ascii() && c.is_alphabetic())
            && words(part).all(|word| squares_in(word).is_some());
        let has_a_move = words(part).any(|word| tokens(word).next().is_some());
        (is_result || (is_all_moves && has_a_move))
            && (follows_word || is_numbered || more.starts_with(';'))
    }

    fn take_line_comment(&mut self, text: &'a str) {
        let comment;
        (comment, self.rest) = split_line(text.strip_prefix(';').unwrap_or(text));
        self.sheet.add_note(comment);
        // Its writer may not have known that the comment runs to the end of the line.
        let line = plain_text(head(comment, LOOKAHEAD));
        let first = words(&line).filter(|word| looks_like_moves(word)).flat_map(tokens).next();
        if first.is_some_and(|it: Token| it.play(&mut self.sheet.game.clone()).is_ok()) {
            self.report.skip(comment);
        }
    }

    /// Takes `{…}`. One that is never closed ends at the next game.
    fn take_comment(&mut self) -> Result<&'a str, Fault> {
        let text = after('{', self.rest).unwrap_or(self.rest);
        let closer = if self.rest.starts_with('{') { '}' } else { '｝' };
        let mut is_line_start = false;
        for (at, character) in text.char_indices() {
            if character == closer {
                self.rest = &text[at + closer.len_utf8()..];
                return Ok(&text[..at]);
            }
            if is_line_start && begins(&text[at..]) {
                self.rest = &text[at..];
                return Err(Fault::CutOff);
            }
            is_line_start = is_line_end(character) || (is_line_start && is_blank(character));
        }
        self.rest = &text[text.len()..];
        Err(Fault::CutOff)
    }

    /// Takes `(…)` with the variations and comments within it.
    fn take_variation(&mut self) -> Result<(), Fault> {
        let start = self.rest;
        let mut depth = 0_usize;
        while let Some(first) = self.rest.chars().next() {
            match plain(first) {
                '(' => depth += 1,
                ')' => depth -= 1,
                '[' if begins(self.rest) => break,
                '{' => {
                    self.take_comment()?;
                    continue;
                }
                ';' if self.rest.starts_with(";;") => {
                    self.rest = split_line(self.rest).1;
                    continue;
                }
                _ => {}
            }
            self.rest = &self.rest[first.len_utf8()..];
            if depth == 0 {
                let within = &start[..start.len() - self.rest.len()];
                match words(&plain_text(within)).any(looks_like_moves) {
                    true if variation::read(within, &mut self.sheet) => {}
                    true => self.report.skip_variation(within),
                    false => self.sheet.add_note(within.trim_matches(|c| "()".contains(plain(c)))),
                }
                return Ok(());
            }
        }
        Err(Fault::CutOff)
    }
}

/// Whether the game's result begins here. The sheet gets it unless its tag gave one.
fn is_result_next(text: &str, sheet: &mut Scoresheet) -> bool {
    let may_be = match text.as_bytes() {
        [b'1'..=b'9', b'.', ..] | [b'1'..=b'9', b'0'..=b'9', b'.', ..] => false,
        [first, ..] => first.is_ascii_digit() || *first == b'*' || !first.is_ascii(),
        [] => false,
    };
    let result = may_be.then(|| verdict::from_shares(&plain_text(head(text, LONGEST_RESULT))));
    result.flatten().inspect(|result| sheet.recorded = sheet.recorded.or(*result)).is_some()
}

fn is_separator(character: char) -> bool {
    is_margin(character) || matches!(plain(character), '.' | ',' | ':' | '!' | '?' | ')' | '[')
}
