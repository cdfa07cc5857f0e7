//! A played move beside the best one. This is the one judge of whether a move was good.

use crate::engine::analysis::question::{Effort, MoveValue};
use crate::engine::{Color, Position, Score};

/// A smaller loss that leaves the result as it was is not worth a learner's attention.
const MISTAKE_DISCS: i32 = 4;
const BLUNDER_DISCS: i32 = 12;
/// The discs by which a studied estimate of a loss may be too high, as the coach's benchmark
/// measures it: in a level middle game, and where the search meets the endgame or a rout.
const STUDY_ERRORS: (i32, i32) = (3, 6);
const LATE_EMPTIES: usize = 28;
const ROUT_DISCS: i32 = 30;
const GLANCE_ERROR: i32 = 11;

/// A score, and whether it is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub score: Score,
    pub is_exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    Best,
    Playable,
    Mistake,
    /// Loses many discs, or provably changes the result.
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict<'a> {
    /// The position before the move.
    pub position: Position,
    pub played: &'a MoveValue,
    /// The played move itself, unless another is better by a whole disc.
    pub best: &'a MoveValue,
    /// The played move's value. Two estimates may disagree, but none is shown above the best.
    pub value: Value,
    effort: Effort,
}

impl<'a> Verdict<'a> {
    /// From studied values.
    pub fn new(position: Position, played: &'a MoveValue, best: &'a MoveValue) -> Verdict<'a> {
        let is_exact = played.is_exact && best.is_exact;
        let value = Value { score: played.score.min(best.score), is_exact };
        let is_outdone = best.score.whole_discs() > played.score.whole_discs();
        Verdict {
            position,
            played,
            best: if is_outdone { best } else { played },
            value,
            effort: Effort::Study,
        }
    }

    pub(super) fn by(self, effort: Effort) -> Verdict<'a> {
        Verdict { effort, ..self }
    }

    pub fn mover(&self) -> Color {
        self.position.to_move()
    }

    /// The discs that the move lost.
    pub fn cost(&self) -> i32 {
        self.best.score.whole_discs() - self.played.score.whole_discs()
    }

    /// The most that this cost may be due to the error of its estimates.
    pub fn error(&self) -> i32 {
        let leads = [self.played, self.best].map(|it| it.score.whole_discs().abs());
        let is_shaky =
            self.position.empties().len() <= LATE_EMPTIES || leads[0].min(leads[1]) >= ROUT_DISCS;
        match self.effort {
            _ if self.value.is_exact => 0,
            Effort::Glance => GLANCE_ERROR,
            Effort::Study if is_shaky => STUDY_ERRORS.1,
            Effort::Study => STUDY_ERRORS.0,
        }
    }

    pub fn is_surely_worse(&self) -> bool {
        self.cost() > self.error()
    }

    pub fn quality(&self) -> Quality {
        match self.cost() {
            0 => Quality::Best,
            _ if !self.is_surely_worse() => Quality::Playable,
            _ if self.changes_result() => Quality::Blunder,
            BLUNDER_DISCS.. => Quality::Blunder,
            MISTAKE_DISCS.. => Quality::Mistake,
            _ => Quality::Playable,
        }
    }

    pub fn is_mistake(&self) -> bool {
        self.quality() >= Quality::Mistake
    }

    /// Whether a proved win became a draw or a loss.
    pub fn throws_away_win(&self) -> bool {
        self.value.is_exact && self.best.score > Score::DRAW && self.played.score <= Score::DRAW
    }

    fn changes_result(&self) -> bool {
        let result = |value: &MoveValue| value.score.cmp(&Score::DRAW);
        self.value.is_exact && result(self.best) != result(self.played)
    }
}
