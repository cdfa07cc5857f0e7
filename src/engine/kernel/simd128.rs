//! The kernel for WebAssembly with its 128-bit vectors.

// Vector instructions: vectors and integer arrays of one size can stand for each other.
#![allow(unsafe_code)]

use std::arch::wasm32::*;
use std::mem::transmute;

use super::shape::{
    GATE_SHIFT, HIDDEN, Indices, Mixer, ORIENTATIONS, PARTNERS, Pooled, Row, Rows, Sums, UNITS,
};
use super::{Kernel, Rules};
use crate::engine::rules::board::{Board, INNER_COLUMNS, beyond_runs};

#[derive(Clone, Copy)]
pub struct Simd128;

/// A bitboard, and beside it the same upside down. Both lanes of a vector shift alike, so this
/// is how one shift looks up and down the board at once.
#[inline(always)]
fn with_mirror_image(bits: u64) -> v128 {
    let both = u64x2_splat(bits);
    u8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(both, both)
}

#[inline(always)]
fn unite(images: v128) -> u64 {
    let mirrored =
        u8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(images, images);
    u64x2_extract_lane::<0>(v128_or(images, mirrored))
}

/// The squares just past the runs of `discs` that start above `origins`.
#[inline(always)]
fn beyond_runs_up(origins: v128, discs: v128, shift: u32) -> v128 {
    let up = |bits, shift, within| v128_and(u64x2_shl(bits, shift), within);
    let mut runs = up(origins, shift, discs);
    runs = v128_or(runs, up(runs, shift, discs));
    let pairs = up(discs, shift, discs);
    for _ in 0..2 {
        runs = v128_or(runs, up(runs, 2 * shift, pairs));
    }
    u64x2_shl(runs, shift)
}

impl Rules for Simd128 {
    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        let (mover, other) = (with_mirror_image(board.mover), with_mirror_image(board.other));
        let inner = v128_and(other, u64x2_splat(INNER_COLUMNS));
        let diagonals = v128_or(beyond_runs_up(mover, inner, 7), beyond_runs_up(mover, inner, 9));
        let across_rows = unite(v128_or(diagonals, beyond_runs_up(mover, other, 8)));
        (across_rows | beyond_runs(board.mover, board.other & INNER_COLUMNS, 1)) & board.empties()
    }
}

impl Kernel for Simd128 {
    #[inline(always)]
    fn add_up(self, rows: &Rows, indices: &Indices, bias: &Row) -> Sums {
        let load = |row: &Row| unsafe { transmute::<Row, [v128; 4]>(*row) };
        let mut sums = [load(bias); ORIENTATIONS];
        for (orientation, sums) in sums.iter_mut().enumerate() {
            for pattern in indices {
                let row = load(&rows[usize::from(pattern[orientation])]);
                for (sum, weights) in sums.iter_mut().zip(row) {
                    *sum = i8x16_add_sat(*sum, weights);
                }
            }
        }
        unsafe { transmute(sums) }
    }

    #[inline(always)]
    fn pool(self, sums: &Sums) -> Pooled {
        let sums: [[v128; 4]; ORIENTATIONS] = unsafe { transmute(*sums) };
        let zero = i8x16_splat(0);
        let mut pooled = [[zero; 2]; 2];
        for first in (0..ORIENTATIONS).step_by(2) {
            for (half, pooled) in pooled.iter_mut().enumerate() {
                let gated = |orientation: usize| {
                    let gates = i8x16_max(sums[orientation][half], zero);
                    let values = sums[PARTNERS[orientation][half]][2 + half];
                    [i16x8_extmul_low_i8x16(gates, values), i16x8_extmul_high_i8x16(gates, values)]
                };
                for ((pooled, one), two) in
                    pooled.iter_mut().zip(gated(first)).zip(gated(first + 1))
                {
                    *pooled = i16x8_add(*pooled, i16x8_shr(i16x8_add(one, two), GATE_SHIFT));
                }
            }
        }
        unsafe { transmute(pooled) }
    }

    #[inline(always)]
    fn mix(self, pooled: &Pooled, mixer: &Mixer) -> [i32; HIDDEN] {
        let pairs: [i32; UNITS / 2] = unsafe { transmute(*pooled) };
        let mut sums = [i32x4_splat(0); HIDDEN / 4];
        for (pair, weights) in pairs.into_iter().zip(&mixer.0) {
            let weights: [v128; HIDDEN / 4] = unsafe { transmute(*weights) };
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = i32x4_add(*sum, i32x4_dot_i16x8(i32x4_splat(pair), weights));
            }
        }
        unsafe { transmute(sums) }
    }
}
