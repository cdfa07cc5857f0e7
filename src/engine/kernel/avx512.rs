//! The kernel for x86-64 processors with AVX-512, whose vectors hold a whole row of weights. The
//! rest is the AVX2 kernel, compiled with more registers and instructions to choose from.

// Vector instructions. Every `unsafe` block here rests on two facts: an `Avx512` exists only where
// the processor has them, and vectors and integer arrays of one size can stand for each other.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Kernel;
use super::avx2::{Avx2, vector};
use super::shape::{HIDDEN, Indices, Mixer, ORIENTATIONS, Pooled, Row, Rows, Sums, UNITS};
use crate::engine::Square;
use crate::engine::rules::board::Board;
use crate::engine::rules::lines::RAYS;

/// Proof that the processor has AVX-512.
#[derive(Clone, Copy)]
pub struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Avx512> {
        let is_present = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vnni");
        Avx2::detect().filter(|_| is_present).map(Avx512)
    }
}

#[target_feature(enable = "avx512bw,avx512cd,avx512vl,avx512vnni,bmi1,bmi2,lzcnt,popcnt")]
#[inline(never)]
fn with_features<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        self.0.moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let (up_rays, down_rays) = (vector(rays.up), vector(rays.down));
        let (mover, other) = (self.0.spread(board.mover), self.0.spread(board.other));
        let (all_bits, top_bit) = (self.0.spread(!0), self.0.spread(1 << 63));
        unsafe {
            // Upwards, subtracting one covers the squares up to the first that is not the opponent's.
            let stops = _mm256_andnot_si256(other, up_rays);
            let run = _mm256_and_si256(
                up_rays,
                _mm256_xor_si256(stops, _mm256_add_epi64(stops, all_bits)),
            );
            let is_anchored = _mm256_test_epi64_mask(run, mover);
            let up = _mm256_maskz_and_epi64(is_anchored, run, other);

            // Downwards, that square is found by counting zeros. Negating it covers all above it.
            let zeros = _mm256_lzcnt_epi64(_mm256_andnot_si256(other, down_rays));
            let anchor = _mm256_and_si256(_mm256_srlv_epi64(top_bit, zeros), mover);
            let run = _mm256_sub_epi64(_mm256_setzero_si256(), anchor);
            let down = _mm256_and_si256(run, _mm256_and_si256(down_rays, other));
            self.0.unite(_mm256_or_si256(up, down))
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        self.0.prefetch(place);
    }

    #[inline(always)]
    fn add_up(self, rows: &Rows, indices: &Indices, bias: &Row) -> Sums {
        unsafe {
            let load = |row: &Row| transmute::<Row, __m512i>(*row);
            let mut sums = [load(bias); ORIENTATIONS];
            for pattern in indices {
                for (sum, &index) in sums.iter_mut().zip(pattern) {
                    *sum = _mm512_adds_epi8(*sum, load(&rows[usize::from(index)]));
                }
            }
            transmute(sums)
        }
    }

    #[inline(always)]
    fn pool(self, sums: &Sums) -> Pooled {
        self.0.pool(sums)
    }

    #[inline(always)]
    fn mix(self, pooled: &Pooled, mixer: &Mixer) -> [i32; HIDDEN] {
        unsafe {
            let pairs: [i32; UNITS / 2] = transmute(*pooled);
            let mut sums = [_mm512_setzero_si512(); HIDDEN / 16];
            for (pair, weights) in pairs.into_iter().zip(&mixer.0) {
                let weights: [__m512i; HIDDEN / 16] = transmute(*weights);
                for (sum, weights) in sums.iter_mut().zip(weights) {
                    let products = _mm512_madd_epi16(_mm512_set1_epi32(pair), weights);
                    *sum = _mm512_add_epi32(*sum, products);
                }
            }
            transmute(sums)
        }
    }
}
