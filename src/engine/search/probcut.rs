//! Multi-ProbCut: skipping a deep search whose outcome a shallow one makes likely enough.

use std::array::from_fn;
use std::sync::LazyLock;

use nanoserde::{DeRon, SerRon};

use super::searcher::Searcher;
use super::{Horizon, Window};
use crate::engine::kernel::Kernel;
use crate::engine::rules::board::Board;
use crate::engine::rules::score::{DISC, WIPE_OUT};

pub const TERMS: usize = 5;
/// The shallow search's share of the deep one's depth.
const SHALLOW_SIXTEENTHS: u32 = 7;
/// The last plies of a game are so quick to solve that they do not count as depth.
const ENDGAME_DISCOUNT: u32 = 10;
// Tenths of a deviation added to the margin for a cut by the evaluation alone: a little where no
// shallow search would follow, and more where one can give a better-founded answer.
const CAUTION_ALONE: i32 = 2;
const CAUTION_BEFORE_SEARCH: i32 = 8;
/// A side with no more discs, against twice as many, may be wiped out whatever the evaluation says.
const FEW_DISCS: u32 = 5;

/// How far a deep search strays from a shallow one, as fitted by the trainer: the weights of
/// [`Spread::terms`] in the logarithm of the standard deviation, in discs.
#[derive(Clone, Debug, SerRon, DeRon)]
pub struct Spread {
    pub midgame: [f32; TERMS],
    /// For deep searches that reach the end of the game.
    pub endgame: [f32; TERMS],
}

impl Spread {
    pub fn terms(empties: u32, shallow: u32, deep: u32) -> [f32; TERMS] {
        let stage = empties as f32 / 30.0 - 1.0;
        let shallowness = (1.0 + shallow as f32).ln();
        if deep < empties {
            [1.0, stage, stage * stage, shallowness, ((deep - shallow) as f32).ln()]
        } else {
            // Few terms, since these must hold well beyond the endgames that were sampled.
            [1.0, 0.0, 0.0, shallow as f32 / empties as f32, 0.0]
        }
    }

    fn in_steps(&self, empties: u32, shallow: u32, deep: u32) -> i32 {
        let weights = if deep < empties { self.midgame } else { self.endgame };
        (Spread::deviation(weights, Spread::terms(empties, shallow, deep)) * DISC as f32) as i32
    }

    pub fn deviation(weights: [f32; TERMS], terms: [f32; TERMS]) -> f32 {
        terms.iter().zip(weights).map(|(term, weight)| term * weight).sum::<f32>().exp()
    }
}

/// The standard deviations of a search from the evaluation and from its shallow search, in steps.
#[derive(Clone, Copy)]
struct Deviations {
    from_evaluation: i32,
    from_shallow: i32,
}

/// By empty squares, then by depth.
static DEVIATIONS: LazyLock<Vec<[Deviations; 64]>> = LazyLock::new(|| {
    let spread = Spread::deserialize_ron(include_str!("../../../assets/engine/probcut.ron"))
        .expect("the trainer wrote the file");
    let deviations = |empties, depth| Deviations {
        from_evaluation: spread.in_steps(empties, 0, depth),
        from_shallow: spread.in_steps(empties, shallow_depth(empties, depth), depth),
    };
    (0..64).map(|empties| from_fn(|depth| deviations(empties, depth as u32))).collect()
});

fn shallow_depth(empties: u32, depth: u32) -> u32 {
    if depth < empties {
        depth * SHALLOW_SIXTEENTHS / 16
    } else {
        depth.saturating_sub(ENDGAME_DISCOUNT) * SHALLOW_SIXTEENTHS / 16
    }
}

/// What the shallow look concluded.
pub enum Verdict {
    Likely(i32),
    Open,
}

impl<K: Kernel> Searcher<'_, K> {
    /// Tries to settle a null-window search cheaply.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        board: Board,
        window: Window,
        horizon: Horizon,
    ) -> Option<Verdict> {
        let Some(tenths) = horizon.selectivity.tenths_of_deviation(horizon.depth) else {
            return Some(Verdict::Open);
        };
        let (own, other) = (board.mover.count_ones(), board.other.count_ones());
        let is_near_wipe_out = own.min(other) <= FEW_DISCS && own.max(other) >= 2 * own.min(other);
        let empties = board.empty_count();
        let deviations = DEVIATIONS[empties as usize][horizon.depth as usize];
        let shallow = horizon.glance(shallow_depth(empties, horizon.depth));
        if is_near_wipe_out && shallow.depth < 2 {
            return Some(Verdict::Open);
        }
        let guess = self.evaluate(board);
        let is_high = guess >= window.beta;
        let bound = if is_high { window.beta } else { window.alpha };

        let caution = if shallow.depth == 0 { CAUTION_ALONE } else { CAUTION_BEFORE_SEARCH };
        let is_plain =
            (guess - bound).abs() * 10 >= deviations.from_evaluation * (tenths + caution);
        if is_plain && !is_near_wipe_out {
            return Some(Verdict::Likely(bound));
        }
        let margin = deviations.from_shallow * tenths / 10;
        let target = if is_high { bound + margin } else { bound - margin };
        if shallow.depth == 0 || target.abs() >= WIPE_OUT {
            return Some(Verdict::Open);
        }
        let is_confirmed = if is_high {
            self.search(board, Window::above(target - 1), shallow)? >= target
        } else {
            self.search(board, Window::above(target), shallow)? <= target
        };
        Some(if is_confirmed { Verdict::Likely(bound) } else { Verdict::Open })
    }
}
