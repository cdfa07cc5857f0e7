//! Measures how far deep searches stray from shallow ones, and fits ProbCut's margins to that.

use std::collections::BTreeMap;

use nanoserde::SerRon;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::self_play::{PackedSample, Sample};
use crate::engine::eval::Network;
use crate::engine::rules::board::Board;
use crate::engine::rules::score::{DISC, WIPE_OUT};
use crate::engine::search::probcut::{Spread, TERMS};
use crate::engine::search::{Horizon, Search, Window};

const BOARDS: usize = 2000;
const DEEPEST_MIDGAME: u32 = 9;
const SOLVED: std::ops::RangeInclusive<u32> = 12..=21;
/// Lopsided boards and wipe-outs swing more, and no search of a close game depends on them.
const WIDEST_LEAD: i32 = 24 * DISC;
const TABLE_BYTES: usize = 1 << 22;

/// By empty squares, shallow depth and deep depth: the number of boards and the sum of their
/// squared differences, in discs.
type Tally = BTreeMap<(u32, u32, u32), (f32, f32)>;

/// The text of `probcut.ron`, as measured on a few of `samples`.
pub fn as_ron(network: &Network, samples: &mut [PackedSample]) -> String {
    let (drawn, _) = samples.partial_shuffle(&mut StdRng::seed_from_u64(0), BOARDS);
    let boards = drawn.iter().map(|sample| Sample::from_bytes(sample).board);
    measure(network, boards).serialize_ron() + "\n"
}

fn measure(network: &Network, boards: impl Iterator<Item = Board>) -> Spread {
    let (mut midgame, mut endgame) = (Tally::new(), Tally::new());
    let mut search = Search::new(network, TABLE_BYTES, 1);
    for board in boards {
        search.move_on();
        let empties = board.empty_count();
        let mut score = |horizon| search.score(board, Window::FULL, horizon, &mut || false);
        let depths = 0..empties.min(DEEPEST_MIDGAME + 1);
        let mut scores: Vec<_> =
            depths.filter_map(|depth| Some((depth, score(Horizon::full_width(depth))?))).collect();
        let is_rout = scores.iter().any(|(_, score)| score.abs() >= WIPE_OUT);
        if empties < *SOLVED.start() || scores[0].1.abs() > WIDEST_LEAD || is_rout {
            continue;
        }
        if SOLVED.contains(&empties) {
            scores.extend(score(Horizon::EXACT).map(|exact| (empties, exact)));
        }
        for &(deep, deep_score) in &scores[2..] {
            let tally = if deep == empties { &mut endgame } else { &mut midgame };
            for &(shallow, shallow_score) in
                scores.iter().filter(|(shallow, _)| *shallow <= deep / 2)
            {
                let (count, squares) = tally.entry((empties, shallow, deep)).or_default();
                *count += 1.0;
                *squares += ((deep_score - shallow_score) as f32 / DISC as f32).powi(2);
            }
        }
    }
    Spread { midgame: most_likely_weights(&midgame), endgame: most_likely_weights(&endgame) }
}

/// Climbs the likelihood of the differences, taken as normally distributed.
fn most_likely_weights(tally: &Tally) -> [f32; TERMS] {
    const STEPS: usize = 20_000;
    const RATE: f32 = 0.02;
    let total: f32 = tally.values().map(|(count, _)| count).sum();
    let mut weights = [0.0; TERMS];
    for _ in 0..STEPS {
        let before = weights;
        for (&(empties, shallow, deep), (count, squares)) in tally {
            let terms = Spread::terms(empties, shallow, deep);
            let excess = squares / Spread::deviation(before, terms).powi(2) - count;
            for (weight, term) in weights.iter_mut().zip(terms) {
                *weight += RATE * term * excess / total;
            }
        }
    }
    weights
}
