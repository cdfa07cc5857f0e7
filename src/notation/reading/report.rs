//! Where the reader of each format puts what it finds.

use std::collections::VecDeque;

use super::error::{Fault, ReadError};
use super::warning::Warning;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::syntax::token::looks_like_moves;
use crate::notation::syntax::typing::{head, plain, plain_text};

/// No game of PGN, GGF, SGF or JSON is followed further, which bounds a step.
pub const LONGEST_RECORD: usize = 4 << 20;
/// Only a single game with thousands of warnings gets so far, and the rest would add nothing.
const MOST_WAITING: usize = 4096;
/// In bytes: how much of the moves skipped in one line a warning quotes.
const LONGEST_QUOTE: usize = 24;

#[derive(Debug)]
pub enum Finding {
    Game(Box<Scoresheet>),
    /// With the line, if the fault has one.
    Error(ReadError, Option<usize>),
    Warning(Warning),
}

/// The findings that wait to be taken, and the counts by which they are numbered.
#[derive(Default)]
pub struct Findings {
    pub waiting: VecDeque<Finding>,
    pub games: usize,
    /// The text has a link in which there is no game.
    pub has_bare_link: bool,
    /// So many lines end within so many bytes of the text.
    line_ends: usize,
    counted: usize,
}

impl Findings {
    pub fn add_game(&mut self, outcome: Result<Scoresheet, Fault>, line: Option<usize>) {
        self.games += 1;
        self.waiting.push_back(match outcome {
            Ok(sheet) => Finding::Game(Box::new(sheet)),
            Err(fault) => Finding::Error(ReadError::Game { number: self.games, fault }, line),
        });
    }

    /// Warnings of one kind that follow each other in a line become one.
    pub fn warn(&mut self, warning: Warning) {
        let is_full = self.waiting.len() >= MOST_WAITING;
        match (self.waiting.back_mut(), warning) {
            (
                Some(Finding::Warning(Warning::Skipped { line, text })),
                Warning::Skipped { line: same, text: more },
            ) if *line == same => {
                if text.len() + more.len() < LONGEST_QUOTE {
                    text.extend([" ", &more]);
                }
            }
            (Some(Finding::Warning(last)), warning) if *last == warning => {}
            _ if is_full => {}
            (_, warning) => self.waiting.push_back(Finding::Warning(warning)),
        }
    }

    pub fn warn_of_skipped(&mut self, line: usize, text: &str) {
        self.warn(Warning::Skipped { line, text: head(text, LONGEST_QUOTE).to_owned() });
    }
}

/// The findings beside the whole text, of which every `part` below is a slice.
pub struct Report<'a> {
    pub text: &'a str,
    pub findings: &'a mut Findings,
}

impl Report<'_> {
    pub fn offset_of(&self, part: &str) -> usize {
        let offset = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        debug_assert!(offset <= self.text.len(), "{part:?} is no part of the text");
        offset.min(self.text.len())
    }

    /// Costs as much as the way from the part last asked about.
    pub fn line_of(&mut self, part: &str) -> usize {
        let (bytes, from, to) = (self.text.as_bytes(), self.findings.counted, self.offset_of(part));
        let ends_a_line = |&at: &usize| {
            bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        };
        self.findings.line_ends += (from..to).filter(ends_a_line).count();
        self.findings.line_ends -= (to..from).filter(ends_a_line).count();
        self.findings.counted = to;
        self.findings.line_ends + 1
    }

    /// Warns of whatever looks like moves in a part that is passed over.
    pub fn skip(&mut self, part: &str) {
        let words = part.split(|c| !plain(c).is_ascii_alphanumeric());
        for word in words.filter(|word| looks_like_moves(&plain_text(word))) {
            self.skip_move(word);
        }
    }

    /// Warns of a part that is known to look like a move.
    pub fn skip_move(&mut self, part: &str) {
        let line = self.line_of(part);
        self.findings.warn_of_skipped(line, &plain_text(part));
    }

    pub fn skip_variation(&mut self, part: &str) {
        let line = self.line_of(part);
        self.findings.warn(Warning::Variation { line });
    }
}

/// A fault, and the part of the text at which it shows.
pub type Located<'a> = (Fault, &'a str);
