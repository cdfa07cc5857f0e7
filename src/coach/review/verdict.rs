//! A played move beside the best one.

use crate::engine::analysis::question::MoveValue;
use crate::engine::{Color, Position, Score};

/// A smaller loss is within the error of an estimate, and not worth a learner's attention.
const MISTAKE_DISCS: i32 = 4;
const BLUNDER_DISCS: i32 = 12;
/// An estimated lead of this many discs for each empty square is taken to win three games in four:
/// the more is still to be played, the less a lead is worth.
const CLEAR_LEAD: f32 = 1.0 / 3.0;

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
}

impl<'a> Verdict<'a> {
    pub fn new(position: Position, played: &'a MoveValue, best: &'a MoveValue) -> Verdict<'a> {
        let is_exact = played.is_exact && best.is_exact;
        let value = Value { score: played.score.min(best.score), is_exact };
        let is_outdone = best.score.whole_discs() > played.score.whole_discs();
        Verdict { position, played, best: if is_outdone { best } else { played }, value }
    }

    pub fn mover(&self) -> Color {
        self.position.to_move()
    }

    /// The discs that the move lost.
    pub fn cost(&self) -> i32 {
        self.best.score.whole_discs() - self.played.score.whole_discs()
    }

    pub fn quality(&self) -> Quality {
        match self.cost() {
            0 => Quality::Best,
            _ if self.value.is_exact && self.chances_lost() > 0.0 => Quality::Blunder,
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

    /// How much of the game's one point the move gave away, from 0 to 1.
    pub(super) fn chances_lost(&self) -> f32 {
        let empties = self.position.empties().len() as f32;
        let doubt = if self.value.is_exact { 0.0 } else { CLEAR_LEAD * empties };
        let chances = |score: Score| match score.discs() {
            0.0 => 0.5,
            lead => 0.5 + 0.5 * lead / (lead.abs() + doubt),
        };
        chances(self.best.score) - chances(self.played.score)
    }
}
