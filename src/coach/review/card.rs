//! One side's play in one game, boiled down to what is worth keeping.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use nanoserde::{DeRon, SerRon};

use super::flaw::Idea;
use super::verdict::Verdict;
use crate::engine::Position;

/// The opening, the middle game and the endgame have twenty discs each.
pub const PHASES: usize = 3;
const PHASE_EMPTIES: usize = 20;

/// So many moves, and the discs that they lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct Loss {
    pub moves: u32,
    pub discs: u32,
}

impl Loss {
    pub fn average(self) -> Option<f32> {
        (self.moves > 0).then(|| self.discs as f32 / self.moves as f32)
    }

    fn add(&mut self, other: Loss) {
        self.moves = self.moves.saturating_add(other.moves);
        self.discs = self.discs.saturating_add(other.discs);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct Card {
    /// All moves, the opening's first.
    pub phases: [Loss; PHASES],
    /// The mistakes that have a reason, by its idea, the commonest first.
    pub ideas: Vec<(Idea, Loss)>,
}

impl Card {
    pub(super) fn of(verdict: &Verdict) -> Card {
        let loss = Loss { moves: 1, discs: verdict.cost().unsigned_abs() };
        let ideas = verdict.reason().map(|reason| (reason.flaw.idea(), loss));
        let mut card = Card { ideas: ideas.into_iter().collect(), ..Card::default() };
        card.phases[phase(verdict.position)] = loss;
        card
    }

    pub fn sum(cards: impl IntoIterator<Item = Card>) -> Card {
        let (mut sum, mut ideas) = (Card::default(), BTreeMap::<Idea, Loss>::new());
        for card in cards {
            sum.phases.iter_mut().zip(card.phases).for_each(|(sum, loss)| sum.add(loss));
            card.ideas
                .into_iter()
                .for_each(|(idea, loss)| ideas.entry(idea).or_default().add(loss));
        }
        sum.ideas = ideas.into_iter().collect();
        sum.ideas.sort_by_cached_key(|(_, loss)| Reverse((loss.moves, loss.discs)));
        sum
    }

    /// The idea whose neglect cost most discs.
    pub fn weakness(&self) -> Option<Idea> {
        self.ideas.iter().min_by_key(|(_, loss)| Reverse(loss.discs)).map(|&(idea, _)| idea)
    }
}

fn phase(position: Position) -> usize {
    (PHASES - 1).saturating_sub(position.empties().len().saturating_sub(1) / PHASE_EMPTIES)
}
