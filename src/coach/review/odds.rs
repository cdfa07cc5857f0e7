//! What a lead is worth to players of some strength. Between beginners, little is decided early.

use super::verdict::Verdict;
use crate::engine::Score;

/// A logistic fit on games between our levels: the lead that wins 73% of games is `FACTOR` times
/// the discs that the player has yet to lose, to the power of `POWER`.
const FACTOR: f32 = 0.6;
const POWER: f32 = 0.65;
/// Nobody is taken for perfect.
const LEAST_LOSS: f32 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Odds {
    /// The discs that the player loses on an average move.
    pub average_loss: f32,
}

impl Odds {
    /// The share of a point that a player with this lead gets in the end, from 0 to 1.
    pub fn chance(self, lead: Score, empties: usize) -> f32 {
        let to_lose = (self.average_loss + LEAST_LOSS) * (empties as f32).max(LEAST_LOSS);
        1.0 / (1.0 + (-lead.discs() / (FACTOR * to_lose.powf(POWER))).exp())
    }

    /// What the best move would have left of that, and what the played one did.
    pub fn around(self, verdict: &Verdict) -> [f32; 2] {
        let empties = verdict.position.empties().len() - 1;
        [verdict.best.score, verdict.value.score].map(|lead| self.chance(lead, empties))
    }

    pub fn lost_by(self, verdict: &Verdict) -> f32 {
        let [before, after] = self.around(verdict);
        before - after
    }
}
