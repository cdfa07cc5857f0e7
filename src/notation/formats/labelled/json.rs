//! Goes through JSON, in which games may stand alone, in lists or within other objects.
//!
//! A value that is no game is entered, and the values within it are tried. So no list has to be in
//! memory as a whole, and a broken game costs no other.

use serde_json::{Deserializer, Value};

use super::figures::DateOrder;
use super::object;
use crate::notation::reading::error::Fault;
use crate::notation::reading::report::{LONGEST_RECORD, Report};
use crate::notation::syntax::typing::head;

/// About so many bytes are gone through in a step.
const STEP: usize = 4 << 10;
/// Keys that show JSON with a game in it, even amid prose.
const TELLING_KEYS: [&str; 4] = ["\"m\"", "\"startPos\"", "\"moves\"", "\"board_player\""];

/// Whether a whole text begins as JSON does.
pub fn begins(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), Some('"')) | (Some('['), Some('{' | '[' | '"'))
    )
}

pub fn is_telling(text: &str) -> bool {
    let mut values = TELLING_KEYS.iter().filter_map(|key| text.strip_prefix(key));
    let is_value =
        |value: &str| value.trim_start().starts_with(['"', '[']) || text.starts_with("\"b");
    values.any(|after| after.trim_start().strip_prefix(':').is_some_and(is_value))
}

pub struct Reader {
    pub at: usize,
    /// Where a value that was entered is broken, and how.
    fault: Option<(usize, Fault)>,
    /// What follows a fault are its remains, and gets no warnings.
    follows_fault: bool,
    order: DateOrder,
}

impl Reader {
    pub fn of(text: &str) -> Reader {
        Reader { at: 0, fault: None, follows_fault: false, order: DateOrder::of(text) }
    }

    /// Returns whether the end is reached.
    pub fn step(&mut self, report: &mut Report) -> bool {
        let text = report.text;
        if self.at == 0 && self.take_part(report) {
            return true;
        }
        let end = text.len().min(self.at + STEP);
        while self.at < end {
            let start = text[self.at..].find(['{', '[', '"']).map_or(text.len(), |it| self.at + it);
            if !self.follows_fault {
                report.skip(&text[self.at..start]);
            }
            self.tell_fault(start, report);
            self.at = if start < text.len() { self.take_value(start, report) } else { start };
        }
        self.tell_fault(self.at, report);
        self.at == text.len()
    }

    /// Reads a text that is a pasted part of one game: some of its keys, or some of its moves.
    fn take_part(&mut self, report: &mut Report) -> bool {
        let part = head(report.text, LONGEST_RECORD).trim().trim_end_matches(',');
        let whole = match part.chars().next() {
            Some('"') => format!("{{{part}}}"),
            Some('{') if opens_with_a_move(part) => format!("[{part}]"),
            _ => return false,
        };
        let entry = serde_json::from_str(&whole).ok().as_ref().and_then(object::read);
        entry
            .map(|it| it.hand_over(1, self.order, report.findings))
            .inspect(|()| self.at = report.text.len())
            .is_some()
    }

    /// Returns where to go on.
    fn take_value(&mut self, start: usize, report: &mut Report) -> usize {
        let (before, rest) = report.text.split_at(start);
        let window = head(rest, LONGEST_RECORD);
        let inside = window[1..].trim_start();
        let is_worth_trying = match rest.as_bytes()[0] {
            b'{' => inside.starts_with('"'),
            b'[' => opens_with_a_move(inside),
            _ => before.trim_end().ends_with(['{', '[', ',', ':']),
        };
        let mut values = Deserializer::from_str(window).into_iter::<Value>();
        match is_worth_trying.then(|| values.next()).flatten() {
            Some(Ok(value)) => match object::read(&value) {
                Some(entry) => {
                    entry.hand_over(report.line_of(rest), self.order, report.findings);
                    self.follows_fault = false;
                }
                None if !value.is_string() => return start + 1,
                None if !self.follows_fault && self.fault.is_none() => {
                    report.skip(&window[..values.byte_offset()])
                }
                None => {}
            },
            Some(Err(error)) if self.fault.is_none() => {
                let lines = window.split_inclusive('\n').take(error.line().saturating_sub(1));
                let broken_at = start + lines.map(str::len).sum::<usize>() + error.column();
                self.fault = match error.is_eof() {
                    true => (window == rest).then_some((report.text.len(), Fault::CutOff)),
                    false => Some((broken_at.saturating_sub(1).max(start + 1), Fault::BadJson)),
                };
                return start + 1;
            }
            _ => return start + 1,
        }
        start + values.byte_offset()
    }

    fn tell_fault(&mut self, reached: usize, report: &mut Report) {
        if let Some((at, fault)) = self.fault.take_if(|(at, _)| *at <= reached) {
            let line = report.line_of(&report.text[report.text.floor_char_boundary(at)..]);
            report.findings.add_game(Err(fault), Some(line));
            self.follows_fault = true;
        }
    }
}

/// Whether a text begins with `"f5"` or `{"m":"f5"}`.
fn opens_with_a_move(text: &str) -> bool {
    const LONGEST_MOVE: usize = 400;
    let text = head(text, LONGEST_MOVE);
    let first = Deserializer::from_str(text).into_iter::<Value>().next();
    first.is_some_and(|it| it.is_ok_and(|it| object::is_move(&it)))
}
