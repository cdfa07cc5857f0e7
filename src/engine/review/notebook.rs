//! A notebook of the engine's answers.
//!
//! Whoever holds the notebook decides what to ask next, so the engine keeps no state for a review
//! and a lost or cancelled job costs only the question it was working on.

use std::collections::HashMap;

use super::verdict::{Value, Verdict};
use crate::engine::question::{Effort, MoveValue, Question};
use crate::engine::report::Report;
use crate::engine::{Color, Move, Position, Score};

#[derive(Clone, Debug, Default)]
pub struct Notebook {
    answers: HashMap<Question, MoveValue>,
}

impl Notebook {
    pub(super) fn note(&mut self, question: Question, value: MoveValue) {
        // The best move is a valued candidate too.
        self.answers.insert(Question { candidate: Some(value.played), ..question }, value.clone());
        self.answers.insert(question, value);
    }

    /// Notes a report if it is an answer.
    pub fn hear(&mut self, report: &Report) {
        if let Report::Answer(question, value) = report {
            self.note(*question, value.clone());
        }
    }

    pub(super) fn answer(&self, question: &Question) -> Option<&MoveValue> {
        self.answers.get(question)
    }

    pub fn is_open(&self, question: &Question) -> bool {
        !self.answers.contains_key(question)
    }

    pub fn best(&self, position: Position) -> Option<&MoveValue> {
        Effort::BEST_FIRST.into_iter().find_map(|effort| self.best_by(position, effort))
    }

    pub fn best_by(&self, position: Position, effort: Effort) -> Option<&MoveValue> {
        self.answers.get(&Question { position, candidate: None, effort })
    }

    /// How `played` compares with the best move, by the greatest effort spent on both.
    pub fn verdict(&self, position: Position, played: Move) -> Option<Verdict<'_>> {
        Effort::BEST_FIRST.into_iter().find_map(|effort| self.verdict_by(position, played, effort))
    }

    pub fn verdict_by(
        &self,
        position: Position,
        played: Move,
        effort: Effort,
    ) -> Option<Verdict<'_>> {
        let played = self.answers.get(&Question { position, candidate: Some(played), effort })?;
        Some(Verdict::new(position, played, self.best_by(position, effort)?))
    }

    /// The lead that `color` has with best play from `position`.
    pub fn lead(&self, position: Position, color: Color) -> Option<Value> {
        if position.is_over() {
            let score = Score::from_discs(position.final_lead(color));
            return Some(Value { score, is_exact: true });
        }
        let best = self.best(position)?;
        let score = if color == position.to_move() { best.score } else { -best.score };
        Some(Value { score, is_exact: best.is_exact })
    }
}
