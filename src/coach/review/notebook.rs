//! A notebook of the engine's answers.
//!
//! Whoever holds the notebook decides what to ask next, so the engine keeps no state for a review
//! and a lost or cancelled job costs only the question it was working on.

use std::collections::HashMap;

use super::verdict::{Value, Verdict};
use crate::engine::analysis::question::{Depth, Effort, MoveValue, Question};
use crate::engine::analysis::report::{Report, Survey};
use crate::engine::{Color, Move, Position, Score};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notebook {
    answers: HashMap<Question, MoveValue>,
}

impl Notebook {
    pub(super) fn note(&mut self, question: Question, value: MoveValue) {
        // The best move is a valued candidate too.
        for question in [Question { candidate: Some(value.played), ..question }, question] {
            if !self.answer(&question).is_some_and(|known| known.is_exact) {
                self.answers.insert(question, value.clone());
            }
        }
    }

    /// Takes over a verdict from another notebook, so that its move is judged the same way here.
    pub fn adopt(&mut self, verdict: &Verdict) {
        let (position, effort) = (verdict.position, Effort::Study);
        for (candidate, value) in
            [(None, verdict.best), (Some(verdict.played.played), verdict.played)]
        {
            self.note(Question { position, candidate, effort }, value.clone());
        }
    }

    /// Notes a report if it is an answer, or has the exact value of every move.
    pub fn hear(&mut self, report: &Report) {
        match report {
            Report::Answer(question, value) => self.note(*question, value.clone()),
            &Report::Survey(Survey { position, depth: Depth::Exact, ref values, .. }) => {
                for (rank, value) in values.iter().enumerate() {
                    let candidate = (rank > 0).then_some(value.played);
                    self.note(
                        Question { position, candidate, effort: Effort::Study },
                        value.clone(),
                    );
                }
            }
            _ => {}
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
        Some(Verdict::new(position, played, self.best_by(position, effort)?).by(effort))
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
