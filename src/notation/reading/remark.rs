//! An error or a warning as plain data, to be told in whatever language the player speaks.

use std::fmt::Display;

use nanoserde::{DeRon, SerRon};

use super::error::{Fault, MAX_INPUT_BYTES, ReadError};
use crate::engine::{IllegalMove, Move};
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Remark {
    key: String,
    /// Each blank with its value.
    values: Vec<(String, String)>,
    /// The blanks that further texts fill.
    parts: Vec<(String, Remark)>,
}

impl Remark {
    pub(super) fn new(key: &str, values: &[(&str, &dyn Display)]) -> Remark {
        let values = values.iter().map(|(blank, value)| (blank.to_string(), value.to_string()));
        Remark { key: key.to_owned(), values: values.collect(), parts: Vec::new() }
    }

    fn with(mut self, blank: &str, part: Remark) -> Remark {
        self.parts.push((blank.to_owned(), part));
        self
    }

    pub fn text(&self, language: Language) -> String {
        let parts = self.parts.iter().map(|(blank, part)| (blank.clone(), part.text(language)));
        let all: Vec<_> = parts.chain(self.values.clone()).collect();
        let all: Vec<_> = all.iter().map(|(blank, it)| (&blank[..], it as &dyn Display)).collect();
        language.format(&self.key, &all)
    }

    /// Whether it says that there was nothing like a game.
    pub fn is_lack_of_games(&self) -> bool {
        ["read.no-game", "read.link-without-moves"].contains(&&self.key[..])
    }

    pub(super) fn on_error(error: &ReadError, line: Option<usize>) -> Remark {
        match error {
            ReadError::TooLarge => {
                Remark::new("read.too-large", &[("size", &(MAX_INPUT_BYTES >> 20))])
            }
            ReadError::NotText => Remark::new("read.not-text", &[]),
            ReadError::NoGame => Remark::new("read.no-game", &[]),
            ReadError::LinkWithoutMoves => Remark::new("read.link-without-moves", &[]),
            ReadError::Game { number, fault } => {
                let line = line.unwrap_or(1);
                let key = if line > 1 { "read.game-in-line" } else { "read.game" };
                Remark::new(key, &[("number", number), ("line", &line)])
                    .with("fault", on_fault(fault))
            }
        }
    }
}

fn on_fault(fault: &Fault) -> Remark {
    let plain = |key| Remark::new(key, &[]);
    match fault {
        Fault::IllegalMove { number, played, reason } => {
            let reason = match reason {
                IllegalMove::Occupied => "read.occupied",
                IllegalMove::EnclosesNothing => "read.encloses-nothing",
                IllegalMove::NeedlessPass => "read.needless-pass",
                IllegalMove::GameOver => "read.game-over",
            };
            on_illegal_move(*number, *played, reason)
        }
        Fault::OutOfTurn { number, played } => {
            on_illegal_move(*number, *played, "read.out-of-turn")
        }
        Fault::NotAMove { number, text } => {
            Remark::new("read.not-a-move", &[("number", number), ("text", text)])
        }
        Fault::BadBoard => plain("read.bad-board"),
        Fault::BadTag(text) => Remark::new("read.bad-tag", &[("text", text)]),
        Fault::BadName => plain("read.bad-name"),
        Fault::BadJson => plain("read.bad-json"),
        Fault::BadLink => plain("link.damaged"),
        Fault::NewerLink => plain("link.newer"),
        Fault::Unsupported(kind) => Remark::new("read.unsupported", &[("kind", kind)]),
        Fault::CutOff => plain("read.cut-off"),
        Fault::BadSheet { number } => Remark::new("read.bad-sheet", &[("number", number)]),
        Fault::LateSetup => plain("read.late-setup"),
        Fault::TooLong => plain("read.too-long"),
    }
}

fn on_illegal_move(number: usize, played: Move, reason: &str) -> Remark {
    let remark = match played {
        Move::Place(square) => {
            Remark::new("read.illegal", &[("number", &number), ("move", &square)])
        }
        Move::Pass => Remark::new("read.illegal", &[("number", &number)])
            .with("move", Remark::new("read.pass", &[])),
    };
    remark.with("reason", Remark::new(reason, &[]))
}
