//! The kernel for x86-64 processors with AVX-512, whose vectors hold a whole row of weights, or
//! eight boards. The rest is the AVX2 kernel, compiled with more registers and instructions.

// Vector instructions. Every `unsafe` block here rests on two facts: an `Avx512` exists only where
// the processor has them, and vectors and integer arrays of one size can stand for each other.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::array::from_fn;
use std::hint::black_box;
use std::mem::transmute;

use super::avx2::vector;
use super::children::{
    CORNERS, Candidates, Children, EVEN_QUADRANT_COST, FRONTIER_COST, INNER_ROWS,
    PLAIN_SQUARE_COST, REPLY_COST,
};
pub use super::lanes::Avx512;
use super::lanes::{self, LANES};
use super::shape::{
    HIDDEN, Indices, Mixer, ORIENTATIONS, PATTERNS, Pooled, Row, Rows, Sums, UNITS,
};
use super::{Kernel, Rules};
use crate::engine::Square;
use crate::engine::rules::board::{Board, INNER_COLUMNS};
use crate::engine::rules::lines::RAYS;

impl Avx512 {
    /// Lists the candidates from the place `first` on, one to a lane, and gives the least rank.
    #[inline(always)]
    fn list_from(
        self,
        first: usize,
        board: Board,
        candidates: Candidates,
        children: &mut Children,
    ) -> u32 {
        let Candidates { moves, odd, hint } = candidates;
        let places = self.lanes(from_fn(|lane| lane as u64)) + first as u64;
        let squares = self.nth_squares(moves, places);
        let (mover, other) = (self.every_lane(board.mover), self.every_lane(board.other));
        let flips = lanes::flips(mover, other, squares);
        let (mover, other) = (other ^ flips, mover | flips | squares.bit());
        let replies = lanes::moves(mover, other);

        let (inner, between_rows) = (other & INNER_COLUMNS, other & INNER_ROWS);
        let centre = inner & between_rows;
        let sideways = centre << 1 | centre >> 1 | between_rows;
        let frontier = (inner << 1 | inner >> 1 | sideways << 8 | sideways >> 8) & !(mover | other);
        let cost = |cost: u32| u64::from(cost) << 16;
        let name = places << 8 | squares;
        let mut rank = name + frontier.count_ones() * cost(FRONTIER_COST);
        for (spared, extra) in [(odd, EVEN_QUADRANT_COST), (CORNERS, PLAIN_SQUARE_COST)] {
            rank = rank.only_if((squares.bit() & spared).has_any(), rank + cost(extra));
        }
        rank = rank + (replies.count_ones() + (replies & CORNERS).count_ones()) * cost(REPLY_COST);
        rank = name.only_if((squares.bit() & hint).has_any(), rank);

        let ranks = rank.narrowed((((1u32 << moves.count_ones()) - 1) >> first) as u8);
        children.flips[first..][..LANES].copy_from_slice(&flips.to_array());
        children.replies[first..][..LANES].copy_from_slice(&replies.to_array());
        children.ranks[first..][..LANES].copy_from_slice(&ranks);
        ranks.into_iter().fold(u32::MAX, u32::min)
    }
}

#[target_feature(enable = "avx512bw,avx512cd,avx512dq,avx512vl,avx512vbmi,avx512vbmi2")]
#[target_feature(enable = "avx512vpopcntdq,bmi1,bmi2,lzcnt,popcnt")]
#[inline(never)]
fn with_features<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Rules for Avx512 {
    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        self.avx2().moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let (up_rays, down_rays) = (vector(rays.up), vector(rays.down));
        let (mover, other) = (self.avx2().spread(board.mover), self.avx2().spread(board.other));
        let (all_bits, top_bit) = (self.avx2().spread(!0), self.avx2().spread(1 << 63));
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
            self.avx2().unite(_mm256_or_si256(up, down))
        }
    }
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn list_children(self, board: Board, candidates: Candidates, children: &mut Children) {
        children.ranks = Children::NONE.ranks;
        let mut least = self.list_from(0, board, candidates, children);
        if candidates.moves.count_ones() as usize > LANES {
            least = least.min(self.list_from(LANES, board, candidates, children));
        }
        children.present_rank = least;
    }

    /// Plays out all six orders of the squares at once. Partner lanes share their first move.
    #[inline(always)]
    fn last_three(self, board: Board, alpha: i32, _odd: u64) -> Option<bool> {
        const NO_MOVE: u64 = 99;
        let first = self.nth_squares(board.empties(), self.lanes([0, 0, 1, 1, 2, 2, 0, 0]));
        let second = self.nth_squares(board.empties(), self.lanes([1, 2, 0, 2, 0, 1, 1, 2]));
        let third = self.nth_squares(board.empties(), self.lanes([2, 1, 2, 0, 1, 0, 2, 1]));
        let (own, other) = (self.every_lane(board.mover), self.every_lane(board.other));
        let flips = lanes::flips(own, other, first);
        let is_legal = flips.has_any();
        if is_legal == 0 {
            return None;
        }
        let (own, other) = (own | flips | first.bit(), other ^ flips);
        let replies = lanes::flips(other, own, second);
        let can_reply = (replies | replies.partners()).has_any();
        let flips = replies.only_if(can_reply, lanes::flips(own, other, second));

        // Whoever did not make the second move may try the third, and their discs are counted.
        let last = own.only_if(can_reply, other) ^ flips;
        let waiting = !(last | third.bit());
        let (gained, lost) =
            (lanes::flips(last, waiting, third), lanes::flips(waiting, last, third));
        let discs = last.count_ones();
        let keeps_square = gained.has_any() | !lost.has_any() & discs.exceeds(31);
        let discs =
            (discs + 1 + gained.count_ones()).only_if(keeps_square, discs - lost.count_ones());
        let discs = discs.only_if(flips.has_any(), self.every_lane(NO_MOVE));
        let discs = discs.min(discs.partners());
        let played_out = discs.only_if(can_reply, self.every_lane(64) - discs);

        // If nobody can make a second move, the winner gets both squares, or each side one.
        let discs = own.count_ones();
        let blocked =
            (discs + (discs - 30).min(self.every_lane(2))).only_if(discs.exceeds(30), discs);
        let can_go_on = (flips | flips.partners()).has_any();
        Some(played_out.only_if(can_go_on, blocked).exceeds((alpha + 64) >> 1) & is_legal != 0)
    }

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        self.avx2().prefetch(place);
    }

    #[inline(always)]
    fn add_up(self, rows: &Rows, indices: &Indices, bias: &Row) -> Sums {
        unsafe {
            let load = |row: &Row| transmute::<Row, __m512i>(*row);
            let mut sums = [load(bias); ORIENTATIONS];
            let indices: [__m256i; PATTERNS / 2] = transmute(*indices);
            let mut offsets = [_mm512_setzero_si512(); PATTERNS / 2];
            for (offsets, indices) in offsets.iter_mut().zip(indices) {
                *offsets = _mm512_slli_epi32::<{ size_of::<Row>().ilog2() }>(
                    _mm512_cvtepu16_epi32(indices),
                );
            }
            // Reading a number back from memory is cheaper than picking it out of a vector.
            let offsets: &[[u32; ORIENTATIONS]; PATTERNS] = transmute(black_box(&offsets));
            for pattern in offsets {
                for (sum, &offset) in sums.iter_mut().zip(pattern) {
                    // It is the offset of a row, as there is one for every index.
                    let row = &*rows.as_ptr().byte_add(offset as usize);
                    *sum = _mm512_adds_epi8(*sum, load(row));
                }
            }
            transmute(sums)
        }
    }

    #[inline(always)]
    fn pool(self, sums: &Sums) -> Pooled {
        self.avx2().pool(sums)
    }

    #[inline(always)]
    fn mix(self, pooled: &Pooled, mixer: &Mixer) -> [i32; HIDDEN] {
        unsafe {
            let pairs: [i32; UNITS / 2] = transmute(*pooled);
            let mut sums = [_mm512_setzero_si512(); HIDDEN / 16];
            for (&pair, weights) in black_box(&pairs).iter().zip(&mixer.0) {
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
