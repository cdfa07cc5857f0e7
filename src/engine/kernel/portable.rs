//! What a kernel does, in plain Rust.

use super::children::{Candidates, Children};
use super::last_squares;
use super::rules::Rules;
use super::shape::{
    GATE_SHIFT, HIDDEN, Indices, Mixer, ORIENTATIONS, PARTNERS, Pooled, Row, Rows, Sums, UNITS,
};
use crate::engine::rules::board::Board;

/// The provided methods are the portable path; every other kernel must give the same results.
pub trait Kernel: Rules {
    /// Fills `children` with the candidates, the cheapest being the present one.
    #[inline(always)]
    fn list_children(self, board: Board, candidates: Candidates, children: &mut Children) {
        children.list(self, board, candidates);
    }

    /// Whether the mover ends more than `alpha` discs ahead, with three squares left. `None` if
    /// the mover has no move. Squares in `odd` are likely to be best.
    #[inline(always)]
    fn last_three(self, board: Board, alpha: i32, odd: u64) -> Option<bool> {
        last_squares::last_three(self, board, alpha, odd)
    }

    /// Hints that `place` will soon be read.
    #[inline(always)]
    fn prefetch<T>(self, _place: &T) {}

    /// Adds up each orientation's rows from `bias`.
    #[inline(always)]
    fn add_up(self, rows: &Rows, indices: &Indices, bias: &Row) -> Sums {
        let mut sums = [*bias; ORIENTATIONS];
        for (orientation, Row(sums)) in sums.iter_mut().enumerate() {
            for pattern in indices {
                for (sum, &weight) in
                    sums.iter_mut().zip(&rows[usize::from(pattern[orientation])].0)
                {
                    *sum = sum.saturating_add(weight);
                }
            }
        }
        sums
    }

    /// Multiplies each orientation's gates, cut off at zero, by its partners' values, and sums
    /// the products over the orientations.
    #[inline(always)]
    fn pool(self, sums: &Sums) -> Pooled {
        let mut pooled = [0; UNITS];
        for first in (0..ORIENTATIONS).step_by(2) {
            for (half, pooled) in pooled.as_chunks_mut::<{ UNITS / 2 }>().0.iter_mut().enumerate() {
                for (pooled, unit) in pooled.iter_mut().zip(half * UNITS / 2..) {
                    let gated = |orientation: usize| {
                        let value = sums[PARTNERS[orientation][half]].0[UNITS + unit];
                        i16::from(sums[orientation].0[unit].max(0)) * i16::from(value)
                    };
                    *pooled += (gated(first) + gated(first + 1)) >> GATE_SHIFT;
                }
            }
        }
        pooled
    }

    /// Multiplies the pooled units by a matrix.
    #[inline(always)]
    fn mix(self, pooled: &Pooled, mixer: &Mixer) -> [i32; HIDDEN] {
        let mut sums = [0; HIDDEN];
        for (pair, weights) in pooled.as_chunks::<2>().0.iter().zip(&mixer.0) {
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum += i32::from(pair[0]) * i32::from(weights[0])
                    + i32::from(pair[1]) * i32::from(weights[1]);
            }
        }
        sums
    }
}

/// Plain Rust, for any processor.
#[cfg(any(test, not(target_feature = "simd128")))]
#[derive(Clone, Copy)]
pub struct Portable;

#[cfg(any(test, not(target_feature = "simd128")))]
impl Kernel for Portable {}

#[cfg(any(test, not(target_feature = "simd128")))]
impl Rules for Portable {}
