//! The battles of a match that are worth showing.

use crate::snakes::{Match, winner};

/// Besides the first and the last.
const PICKED: usize = 3;

impl Match {
    /// By battle: the first, the last, and those that changed the lead or were won by the most.
    pub fn highlights(&self) -> Vec<bool> {
        let count = self.rounds.len();
        let mut shown = Vec::from_iter((0..count).map(|round| round == 0 || round + 1 == count));
        let interest = |&round: &usize| {
            let [before, after] = [round, round + 1].map(|it| winner(&self.points_after(it)));
            (before != after, self.rounds[round].lengths.iter().max().copied())
        };
        for _ in 0..PICKED {
            if let Some(best) = (0..count).filter(|&round| !shown[round]).max_by_key(interest) {
                shown[best] = true;
            }
        }
        shown
    }
}
