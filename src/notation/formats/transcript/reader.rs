//! Takes a plain text through the scanner and the assembler, a step at a time.

use super::assembler::Assembler;
use super::piece::Piece;
use super::scanner::{Place, scan};
use crate::notation::reading::report::{Findings, Report};

/// About so many bytes are gone through in a step.
const STEP: usize = 2 << 10;

#[derive(Default)]
pub struct Reader {
    place: Place,
    /// There is none until it is known whether the text has more than mentions of squares.
    assembler: Option<Assembler>,
    /// What that first look finds is found again later.
    unheard: Findings,
}

impl Reader {
    /// How many bytes have been read for good.
    pub fn position(&self) -> usize {
        if self.assembler.is_some() { self.place.at } else { 0 }
    }

    /// Returns whether the end is reached.
    pub fn step(&mut self, report: &mut Report) -> bool {
        let end = report.text.len().min(self.place.at + STEP);
        let Some(assembler) = &mut self.assembler else {
            self.look_ahead(report.text, end);
            return false;
        };
        while self.place.at < end {
            if let Some(piece) = scan(&mut self.place, report) {
                assembler.take(piece, report.findings);
            }
        }
        let has_ended = self.place.at == report.text.len();
        if has_ended {
            assembler.finish(report.findings);
        }
        has_ended
    }

    fn look_ahead(&mut self, text: &str, end: usize) {
        let mut report = Report { text, findings: &mut self.unheard };
        let mut has_only_mentions = true;
        while has_only_mentions && self.place.at < end {
            has_only_mentions = match scan(&mut self.place, &mut report) {
                Some(Piece::Run(run)) => run.may_be_a_mention(),
                Some(Piece::Board(_)) => false,
                Some(Piece::Note(_)) | None => true,
            };
        }
        self.unheard.waiting.clear();
        if !has_only_mentions || self.place.at == text.len() {
            (self.assembler, self.place) =
                (Some(Assembler::new(has_only_mentions)), Place::default());
        }
    }
}
