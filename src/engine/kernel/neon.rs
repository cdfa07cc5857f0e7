//! The kernel for 64-bit Arm processors, whose vectors hold two bitboards or a quarter of a row.

// Vector instructions. Every `unsafe` block here rests on two facts: a `Neon` exists only where
// the processor has them, and vectors and integer arrays of one size can stand for each other.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};
use std::mem::transmute;

use super::shape::{
    GATE_SHIFT, HIDDEN, Indices, Mixer, ORIENTATIONS, PARTNERS, Pooled, Row, Rows, Sums, UNITS,
};
use super::{Kernel, Rules};
use crate::engine::Square;
use crate::engine::rules::board::{Board, INNER_COLUMNS};
use crate::engine::rules::lines::RAYS;

/// Proof that the processor has NEON.
#[derive(Clone, Copy)]
pub struct Neon(());

impl Neon {
    pub fn detect() -> Option<Neon> {
        is_aarch64_feature_detected!("neon").then_some(Neon(()))
    }

    #[inline(always)]
    fn unite(self, lanes: uint64x2_t) -> u64 {
        unsafe { vgetq_lane_u64::<0>(lanes) | vgetq_lane_u64::<1>(lanes) }
    }

    /// The squares just past the runs of `discs` that start beside `origins`. A negative count
    /// shifts the other way, so one lane looks up the axis and the other down.
    #[inline(always)]
    fn beyond_runs(self, origins: u64, discs: u64, shift: i64) -> uint64x2_t {
        unsafe {
            let one_step: int64x2_t = transmute([shift, -shift]);
            let two_steps = vaddq_s64(one_step, one_step);
            let discs = vdupq_n_u64(discs);
            let mut runs = vandq_u64(vshlq_u64(vdupq_n_u64(origins), one_step), discs);
            runs = vorrq_u64(runs, vandq_u64(vshlq_u64(runs, one_step), discs));
            let pairs = vandq_u64(vshlq_u64(discs, one_step), discs);
            for _ in 0..2 {
                runs = vorrq_u64(runs, vandq_u64(vshlq_u64(runs, two_steps), pairs));
            }
            vshlq_u64(runs, one_step)
        }
    }

    /// The flips towards the higher squares.
    #[inline(always)]
    fn flips_up(self, mover: u64, other: u64, square: usize) -> u64 {
        unsafe {
            let (mover, other, one) = (vdupq_n_u64(mover), vdupq_n_u64(other), vdupq_n_u64(1));
            let mut flips = vdupq_n_u64(0);
            for rays in transmute::<[u64; 4], [uint64x2_t; 2]>(RAYS[square].up) {
                // Adding one carries through the opponent's discs to the first other square.
                let carried = vaddq_u64(vornq_u64(other, rays), one);
                let anchor = vandq_u64(carried, vandq_u64(rays, mover));
                flips = vorrq_u64(flips, vandq_u64(vqsubq_u64(anchor, one), rays));
            }
            self.unite(flips)
        }
    }
}

impl Rules for Neon {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let inner = board.other & INNER_COLUMNS;
        let mut beyond = self.beyond_runs(board.mover, board.other, 8);
        for shift in [1, 7, 9] {
            beyond = unsafe { vorrq_u64(beyond, self.beyond_runs(board.mover, inner, shift)) };
        }
        self.unite(beyond) & board.empties()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        // Reversing the bits, which is one instruction here, turns down into up.
        let (mover, other) = (board.mover.reverse_bits(), board.other.reverse_bits());
        self.flips_up(board.mover, board.other, square.index())
            | self.flips_up(mover, other, 63 - square.index()).reverse_bits()
    }
}

impl Kernel for Neon {
    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        unsafe {
            asm!("prfm pldl1keep, [{}]", in(reg) place, options(nostack, readonly, preserves_flags));
        }
    }

    #[inline(always)]
    fn add_up(self, rows: &Rows, indices: &Indices, bias: &Row) -> Sums {
        unsafe {
            let load = |row: &Row| transmute::<Row, [int8x16_t; 4]>(*row);
            let mut sums = [load(bias); ORIENTATIONS];
            for (orientation, sums) in sums.iter_mut().enumerate() {
                for pattern in indices {
                    let row = load(&rows[usize::from(pattern[orientation])]);
                    for quarter in 0..4 {
                        sums[quarter] = vqaddq_s8(sums[quarter], row[quarter]);
                    }
                }
            }
            transmute(sums)
        }
    }

    #[inline(always)]
    fn pool(self, sums: &Sums) -> Pooled {
        const SHIFT: i32 = GATE_SHIFT as i32;
        unsafe {
            let sums: [[int8x16_t; 4]; ORIENTATIONS] = transmute(*sums);
            let mut pooled = [[vdupq_n_s16(0); 2]; 2];
            for (half, [low, high]) in pooled.iter_mut().enumerate() {
                let gates = |orientation: usize| vmaxq_s8(sums[orientation][half], vdupq_n_s8(0));
                let values = |orientation: usize| sums[PARTNERS[orientation][half]][2 + half];
                for (one, two) in [(0, 1), (2, 3), (4, 5), (6, 7)] {
                    let both = vmull_s8(vget_low_s8(gates(one)), vget_low_s8(values(one)));
                    let both = vmlal_s8(both, vget_low_s8(gates(two)), vget_low_s8(values(two)));
                    *low = vsraq_n_s16::<SHIFT>(*low, both);
                    let both = vmull_high_s8(gates(one), values(one));
                    let both = vmlal_high_s8(both, gates(two), values(two));
                    *high = vsraq_n_s16::<SHIFT>(*high, both);
                }
            }
            transmute(pooled)
        }
    }

    #[inline(always)]
    fn mix(self, pooled: &Pooled, mixer: &Mixer) -> [i32; HIDDEN] {
        unsafe {
            let pairs: [i32; UNITS / 2] = transmute(*pooled);
            // The two products of a pair keep a lane each, and are added at the very end.
            let mut sums = [[vdupq_n_s32(0); 2]; HIDDEN / 4];
            for (pair, weights) in pairs.into_iter().zip(&mixer.0) {
                let pair = vreinterpretq_s16_s32(vdupq_n_s32(pair));
                let weights: [int16x8_t; HIDDEN / 4] = transmute(*weights);
                for ([low, high], weights) in sums.iter_mut().zip(weights) {
                    *low = vmlal_s16(*low, vget_low_s16(pair), vget_low_s16(weights));
                    *high = vmlal_high_s16(*high, pair, weights);
                }
            }
            transmute(sums.map(|[low, high]| vpaddq_s32(low, high)))
        }
    }
}
