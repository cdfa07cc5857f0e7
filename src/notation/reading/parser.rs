//! Goes through a source in small steps, and hands each part to the reader of its format.

use super::error::{Fault, ReadError};
use super::report::{Finding, Findings, LONGEST_RECORD, Located, Report};
use super::source::Source;
use super::warning::Warning;
use crate::notation::formats::labelled::{csv, json};
use crate::notation::formats::wthor::{self, Names};
use crate::notation::formats::{link, pgn, transcript, tree, turn_link};
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::syntax::typing::{UNREADABLE, head, plain, plain_text};

/// About so many bytes are gone through in a step, or one game if that is longer.
const STEP: usize = 4 << 10;
/// So many bytes tell whether a record begins.
const LOOKAHEAD: usize = 300;

/// Holds no reference, so that it can be kept beside its source.
#[derive(Default)]
pub struct Parser {
    stage: Stage,
    /// How many bytes the stage has gone through.
    at: usize,
    findings: Findings,
    has_told_of_unreadable: bool,
}

#[derive(Default)]
enum Stage {
    /// Looks for the first record: a game in a format that marks where it begins.
    #[default]
    Survey,
    Records {
        /// What follows a faulty record is its remains, and gets no warnings.
        follows_fault: bool,
    },
    Json(json::Reader),
    Csv(csv::Reader),
    /// There is no record, so the text is what people type. Makes its characters plain.
    Simplifying(Option<String>),
    Typed(Option<String>, Box<transcript::Reader>),
    Done,
}

#[derive(Clone, Copy, PartialEq)]
enum Record {
    Pgn,
    Tree,
    Link,
    Turn,
}

impl Parser {
    /// A finding that a step has made.
    pub fn take(&mut self) -> Option<Finding> {
        self.findings.waiting.pop_front()
    }

    /// Every finding, for a caller that can wait.
    pub fn run<'a>(source: &'a Source) -> impl Iterator<Item = Finding> + 'a {
        let mut parser = Parser::default();
        std::iter::from_fn(move || {
            while parser.findings.waiting.is_empty() && parser.step(source) {}
            parser.take()
        })
    }

    /// From 0 to 1, never falling.
    pub fn progress(&self, source: &Source) -> f32 {
        let share = |length: usize| self.at as f32 / length.max(1) as f32;
        match (source, &self.stage) {
            (_, Stage::Done) => 1.0,
            (Source::Wthor { bytes, .. }, _) => share(bytes.len()),
            (Source::Text { text, .. }, stage) => match stage {
                Stage::Survey => 0.05 * share(text.len()),
                Stage::Simplifying(_) => 0.05 + 0.05 * share(text.len()),
                Stage::Typed(Some(plain), _) => 0.1 + 0.9 * share(plain.len()),
                _ => 0.1 + 0.9 * share(text.len()),
            },
        }
    }

    /// Returns whether there was anything left to do.
    pub fn step(&mut self, source: &Source) -> bool {
        let (has_ended, lack) = match source {
            _ if matches!(self.stage, Stage::Done) => return false,
            Source::Wthor { bytes, names } => (self.step_in_wthor(bytes, names), ReadError::NoGame),
            Source::Text { text, is_whole: true } => {
                self.has_told_of_unreadable = true;
                (self.step_in_text(text), ReadError::NoGame)
            }
            Source::Text { text, .. } => (self.step_in_text(text), ReadError::NotText),
        };
        if has_ended {
            self.stage = Stage::Done;
            if self.findings.games == 0 {
                let lack =
                    if self.findings.has_bare_link { ReadError::LinkWithoutMoves } else { lack };
                self.findings.waiting.push_back(Finding::Error(lack, None));
            }
        }
        true
    }

    /// Returns whether the end is reached, as the next function does.
    fn step_in_wthor(&mut self, bytes: &[u8], names: &Names) -> bool {
        let before = self.findings.games;
        for game in wthor::read(bytes, names, before).take(STEP / wthor::GAME) {
            if self.findings.games == 0 && game.is_ok() && !names.are_complete() {
                self.findings.warn(Warning::MissingNames);
            }
            self.findings.add_game(game, None);
        }
        self.at = bytes.len().min(self.findings.games * wthor::GAME);
        self.findings.games == before
    }

    fn step_in_text(&mut self, text: &str) -> bool {
        let from = self.at;
        let (has_ended, text) = match &mut self.stage {
            Stage::Survey => {
                self.survey(text);
                return false;
            }
            Stage::Simplifying(copy) => {
                let part = stretch(&text[from..]);
                if copy.is_none() && !part.is_ascii() {
                    (*copy, self.at) = (Some(String::with_capacity(text.len())), 0);
                } else if part.is_empty() {
                    (self.stage, self.at) = (Stage::Typed(copy.take(), Box::default()), 0);
                } else {
                    copy.iter_mut().for_each(|copy| *copy += &plain_text(part));
                    self.at += part.len();
                }
                return false;
            }
            Stage::Records { follows_fault } => {
                let mut report = Report { text, findings: &mut self.findings };
                while self.at < text.len().min(from + STEP) {
                    self.at = read_record(&mut report, self.at, follows_fault);
                }
                (self.at == text.len(), text)
            }
            Stage::Json(reader) => {
                let has_ended = reader.step(&mut Report { text, findings: &mut self.findings });
                self.at = reader.at;
                (has_ended, text)
            }
            Stage::Csv(reader) => {
                let has_ended = reader.step(&mut Report { text, findings: &mut self.findings });
                self.at = reader.at;
                (has_ended, text)
            }
            Stage::Typed(copy, reader) => {
                let text = copy.as_deref().unwrap_or(text);
                let has_ended = reader.step(&mut Report { text, findings: &mut self.findings });
                self.at = reader.position();
                (has_ended, text)
            }
            Stage::Done => return true,
        };
        let mut report = Report { text, findings: &mut self.findings };
        if !self.has_told_of_unreadable
            && let Some(at) = text[from..self.at].find(UNREADABLE)
        {
            let line = report.line_of(&text[from + at..]);
            report.findings.warn(Warning::Unreadable { line });
            self.has_told_of_unreadable = true;
        }
        // Counting lines as they go by keeps that work within the step.
        report.line_of(&text[self.at..]);
        has_ended
    }

    /// The format that shows itself first wins, since a name or a note may quote another.
    fn survey(&mut self, text: &str) {
        if self.at == 0 && json::begins(head(text, LOOKAHEAD)) {
            return self.stage = Stage::Json(json::Reader::of(text));
        }
        if let Some(table) = (self.at == 0).then(|| csv::Reader::of(text)).flatten() {
            return self.stage = Stage::Csv(table);
        }
        let stage = |rest: &str| match record_at(text, rest) {
            Some(_) => Some(Stage::Records { follows_fault: false }),
            None => json::is_telling(rest).then(|| Stage::Json(json::Reader::of(text))),
        };
        (self.stage, self.at) = match find(text, self.at, stage) {
            (_, Some(stage)) => (stage, 0),
            (end, None) if end == text.len() => (Stage::Simplifying(None), 0),
            (end, None) => (Stage::Survey, end),
        };
    }
}

/// Reads the next record, or a step's worth of the text before it. Returns how far it got.
fn read_record(report: &mut Report, from: usize, follows_fault: &mut bool) -> usize {
    let text = report.text;
    let (start, kind) = find(text, from, |rest| record_at(text, rest));
    if !*follows_fault {
        report.skip(&text[from..start]);
    }
    let Some(kind) = kind else { return start };
    let window = head(&text[start..], LONGEST_RECORD);
    let mut rest = window;
    let outcome: Result<Scoresheet, Located> = match kind {
        Record::Pgn => pgn::read(&mut rest, report),
        Record::Tree => tree::read(&mut rest, report),
        Record::Link => link::read(&mut rest, report).map_err(|fault| (fault, window)),
        Record::Turn => turn_link::read_sheet(&mut rest).map_err(|fault| (fault, window)),
    };
    let length = window.len() - rest.len();
    *follows_fault = outcome.is_err();
    let is_too_long = rest.is_empty() && start + length < text.len();
    let (outcome, line) = match outcome {
        _ if is_too_long => (Err(Fault::TooLong), Some(report.line_of(window))),
        Ok(sheet) => (Ok(sheet), None),
        Err((fault, part)) => (Err(fault), Some(report.line_of(part))),
    };
    report.findings.add_game(outcome, line);
    start + length
}

/// The record that `rest`, a part of `text`, begins with.
fn record_at(text: &str, rest: &str) -> Option<Record> {
    match rest {
        _ if pgn::begins(rest) => Some(Record::Pgn),
        _ if tree::begins(rest) => Some(Record::Tree),
        _ if link::begins(link::FIRST_KEY, rest, head(text, LOOKAHEAD)) => Some(Record::Link),
        _ => link::begins(turn_link::PREFIX, rest, head(text, LOOKAHEAD)).then_some(Record::Turn),
    }
}

/// Where the first record within a step of `from` begins, or else where that step ends.
fn find<T>(text: &str, from: usize, kind: impl Fn(&str) -> Option<T>) -> (usize, Option<T>) {
    let part = stretch(&text[from..]);
    let may_open = |c| matches!(plain(c), '[' | '(' | '"' | '#' | 'm' | 'p');
    let mut starts = part.match_indices(may_open).map(|(at, _)| from + at);
    let found = starts.find_map(|at| Some((at, Some(kind(head(&text[at..], LOOKAHEAD))?))));
    found.unwrap_or((from + part.len(), None))
}

/// A step's worth of the text, up to the end of a word if there is one near.
fn stretch(text: &str) -> &str {
    let length = head(text, STEP).len();
    let beyond = head(&text[length..], LOOKAHEAD);
    &text[..length + beyond.find(|c: char| !c.is_alphanumeric()).unwrap_or(beyond.len())]
}
