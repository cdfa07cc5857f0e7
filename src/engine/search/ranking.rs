//! The few best moves of a position, each with its score.

use super::deepening::stages;
use super::{Horizon, Search, Window};
use crate::engine::rules::score::WIPE_OUT;
use crate::engine::{Move, Position};

const ANY_SCORE: Window = Window { alpha: -WIPE_OUT - 1, beta: WIPE_OUT + 1 };

/// A move's score, in steps, that stands in for any search of up to `depth` plies.
#[derive(Clone, Copy)]
pub struct Known {
    pub played: Move,
    pub score: i32,
    pub depth: u32,
}

#[derive(Clone, Copy)]
pub struct Ranked {
    pub played: Move,
    /// In steps. Behind the leaders, it may be only an upper bound.
    pub score: i32,
    pub is_known: bool,
}

pub struct Ranking<'a> {
    position: Position,
    known: &'a [Known],
    count: usize,
    /// Best first.
    moves: Vec<Ranked>,
}

impl<'a> Ranking<'a> {
    /// Sets out to find the best `count` moves, and at least one.
    pub fn new(position: Position, known: &'a [Known], count: usize) -> Ranking<'a> {
        let unranked = |played| Ranked { played, score: 0, is_known: false };
        let moves = position.choices().map(unranked).collect();
        Ranking { position, known, count: count.max(1), moves }
    }

    /// The horizons to deepen to in turn, ending with `goal`; none if the game is over.
    pub fn stages(&self, goal: Horizon) -> Vec<Horizon> {
        let empties = self.position.board().empty_count();
        if self.moves.is_empty() { Vec::new() } else { stages(empties, goal) }
    }

    pub fn leaders(&self) -> &[Ranked] {
        &self.moves[..self.count.min(self.moves.len())]
    }

    /// Ranks the moves anew. If it is stopped, it returns `None` and the old ranking stands.
    pub fn deepen(
        &mut self,
        search: &mut Search,
        horizon: Horizon,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Option<()> {
        let known = self.known.iter().filter(|known| known.depth >= horizon.depth);
        let mut ranked: Vec<_> = known
            .map(|&Known { played, score, .. }| Ranked { played, score, is_known: true })
            .collect();
        // The sorts are stable, so a bound never gets ahead of the score that it fell short of.
        ranked.sort_by_key(|it| -it.score);
        for &Ranked { played, .. } in &self.moves {
            if ranked.iter().any(|it| it.played == played) {
                continue;
            }
            let after = self.position.play(played).ok()?.board();
            let rest = horizon.after(played);
            let score = -match ranked.get(self.count - 1) {
                None => search.appraise(after, rest, should_stop)?,
                Some(last_leader) => {
                    let better = Window { alpha: last_leader.score, ..ANY_SCORE };
                    search.score_within(after, -better, rest, should_stop)?
                }
            };
            ranked.push(Ranked { played, score, is_known: false });
            ranked.sort_by_key(|it| -it.score);
        }
        self.moves = ranked;
        Some(())
    }
}
