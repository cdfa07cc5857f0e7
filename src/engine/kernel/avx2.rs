//! The kernel for x86-64 processors since 2013. A vector holds a bitboard for each of the four axes.

// Vector instructions. Every `unsafe` block here rests on two facts: an `Avx2` exists only where
// the processor has them, and vectors and integer arrays of one size can stand for each other.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::hint::black_box;
use std::mem::transmute;

use super::shape::{
    GATE_SHIFT, HIDDEN, Indices, Mixer, ORIENTATIONS, PARTNERS, Pooled, Row, Rows, Sums, UNITS,
};
use super::{Kernel, Rules};
use crate::engine::Square;
use crate::engine::rules::board::{Board, INNER_COLUMNS};
use crate::engine::rules::lines::RAYS;

pub(super) const fn vector(lanes: [u64; 4]) -> __m256i {
    unsafe { transmute(lanes) }
}

const ZERO: __m256i = vector([0; 4]);
const ALL_BITS: __m256i = vector([!0; 4]);
const ONE_STEP: __m256i = vector([1, 7, 8, 9]);
const TWO_STEPS: __m256i = vector([2, 14, 16, 18]);
const FOUR_STEPS: __m256i = vector([4, 28, 32, 36]);
const ENCLOSABLE: __m256i = vector([INNER_COLUMNS, INNER_COLUMNS, !0, INNER_COLUMNS]);

/// Proof that the processor has AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let is_present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        is_present.then_some(Avx2(()))
    }

    #[inline(always)]
    pub(super) fn spread(self, bits: u64) -> __m256i {
        unsafe { _mm256_set1_epi64x(bits as i64) }
    }

    #[inline(always)]
    pub(super) fn unite(self, axes: __m256i) -> u64 {
        unsafe {
            let two = _mm_or_si128(_mm256_castsi256_si128(axes), _mm256_extracti128_si256(axes, 1));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        }
    }

    /// Moves `bits` by `steps` towards the higher squares, keeping those that land on `within`.
    #[inline(always)]
    fn up(self, bits: __m256i, steps: __m256i, within: __m256i) -> __m256i {
        unsafe { _mm256_and_si256(_mm256_sllv_epi64(bits, steps), within) }
    }

    #[inline(always)]
    fn down(self, bits: __m256i, steps: __m256i, within: __m256i) -> __m256i {
        unsafe { _mm256_and_si256(_mm256_srlv_epi64(bits, steps), within) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
#[inline(never)]
fn with_features<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Rules for Avx2 {
    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        unsafe {
            let mover = self.spread(board.mover);
            let discs = _mm256_and_si256(self.spread(board.other), ENCLOSABLE);
            let mut up = self.up(mover, ONE_STEP, discs);
            let mut down = self.down(mover, ONE_STEP, discs);
            up = _mm256_or_si256(up, self.up(up, ONE_STEP, discs));
            down = _mm256_or_si256(down, self.down(down, ONE_STEP, discs));
            let upper_of_pair = self.up(discs, ONE_STEP, discs);
            let lower_of_pair = _mm256_srlv_epi64(upper_of_pair, ONE_STEP);
            for _ in 0..2 {
                up = _mm256_or_si256(up, self.up(up, TWO_STEPS, upper_of_pair));
                down = _mm256_or_si256(down, self.down(down, TWO_STEPS, lower_of_pair));
            }
            let beyond =
                _mm256_or_si256(_mm256_sllv_epi64(up, ONE_STEP), _mm256_srlv_epi64(down, ONE_STEP));
            self.unite(beyond) & board.empties()
        }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let (up_rays, down_rays) = (vector(rays.up), vector(rays.down));
        let (mover, other) = (self.spread(board.mover), self.spread(board.other));
        unsafe {
            // Upwards, subtracting one finds the first square that is not the opponent's.
            let stops = _mm256_andnot_si256(other, up_rays);
            let before_stop = _mm256_add_epi64(stops, ALL_BITS);
            let anchor = _mm256_andnot_si256(before_stop, _mm256_and_si256(stops, mover));
            let run = _mm256_and_si256(up_rays, _mm256_add_epi64(anchor, ALL_BITS));
            let up = _mm256_andnot_si256(_mm256_cmpeq_epi64(anchor, ZERO), run);

            // Downwards, each stop shadows all behind it. The nearest stop is the highest bit,
            // so it is the mover's if their discs make a larger number than the empty squares.
            let mut shadow = _mm256_andnot_si256(other, down_rays);
            let anchors = _mm256_and_si256(mover, down_rays);
            let is_anchored = _mm256_cmpgt_epi64(anchors, _mm256_xor_si256(shadow, anchors));
            for steps in [ONE_STEP, TWO_STEPS, FOUR_STEPS] {
                shadow = _mm256_or_si256(shadow, _mm256_srlv_epi64(shadow, steps));
            }
            let down = _mm256_andnot_si256(shadow, _mm256_and_si256(down_rays, is_anchored));
            self.unite(_mm256_or_si256(up, down))
        }
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        unsafe { _mm_prefetch(std::ptr::from_ref(place).cast(), _MM_HINT_T0) }
    }

    #[inline(always)]
    fn add_up(self, rows: &Rows, indices: &Indices, bias: &Row) -> Sums {
        unsafe {
            let load = |row: &Row| transmute::<Row, [__m256i; 2]>(*row);
            let mut sums = [load(bias); ORIENTATIONS];
            // Reading a number back from memory is cheaper than picking it out of a vector.
            let indices = black_box(indices);
            for (orientation, [gates, values]) in sums.iter_mut().enumerate() {
                for pattern in indices {
                    let row = load(&rows[usize::from(pattern[orientation])]);
                    *gates = _mm256_adds_epi8(*gates, row[0]);
                    *values = _mm256_adds_epi8(*values, row[1]);
                }
            }
            transmute(sums)
        }
    }

    #[inline(always)]
    fn pool(self, sums: &Sums) -> Pooled {
        unsafe {
            let sums: [[__m256i; 2]; ORIENTATIONS] = transmute(*sums);
            let (mut gates, mut values) = ([ZERO; ORIENTATIONS], [ZERO; ORIENTATIONS]);
            for (orientation, [at_corner, on_edge]) in PARTNERS.into_iter().enumerate() {
                gates[orientation] = _mm256_max_epi8(sums[orientation][0], ZERO);
                values[orientation] =
                    _mm256_blend_epi32(sums[at_corner][1], sums[on_edge][1], 0xF0);
            }
            let (mut low, mut high) = (ZERO, ZERO);
            for first in (0..ORIENTATIONS).step_by(2) {
                // One instruction multiplies neighbouring bytes and adds the two products.
                let both_low = _mm256_maddubs_epi16(
                    _mm256_unpacklo_epi8(gates[first], gates[first + 1]),
                    _mm256_unpacklo_epi8(values[first], values[first + 1]),
                );
                let both_high = _mm256_maddubs_epi16(
                    _mm256_unpackhi_epi8(gates[first], gates[first + 1]),
                    _mm256_unpackhi_epi8(values[first], values[first + 1]),
                );
                low = _mm256_add_epi16(low, _mm256_srai_epi16(both_low, GATE_SHIFT as i32));
                high = _mm256_add_epi16(high, _mm256_srai_epi16(both_high, GATE_SHIFT as i32));
            }
            transmute([
                _mm256_permute2x128_si256(low, high, 0x20),
                _mm256_permute2x128_si256(low, high, 0x31),
            ])
        }
    }

    #[inline(always)]
    fn mix(self, pooled: &Pooled, mixer: &Mixer) -> [i32; HIDDEN] {
        unsafe {
            let pairs: [i32; UNITS / 2] = transmute(*pooled);
            let mut sums = [ZERO; HIDDEN / 8];
            for (&pair, weights) in black_box(&pairs).iter().zip(&mixer.0) {
                let weights: [__m256i; HIDDEN / 8] = transmute(*weights);
                for part in 0..HIDDEN / 8 {
                    let products = _mm256_madd_epi16(_mm256_set1_epi32(pair), weights[part]);
                    sums[part] = _mm256_add_epi32(sums[part], products);
                }
            }
            transmute(sums)
        }
    }
}
