//! The rules for eight boards at once, one in each lane of an AVX-512 vector.

// Vector instructions. Every `unsafe` block here rests on two facts: `Lanes` are made only from
// an `Avx512`, and vectors and integer arrays of one size can stand for each other.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

use super::avx2::Avx2;
use crate::engine::rules::board::INNER_COLUMNS;

pub const LANES: usize = 8;

/// For each axis: its step, the discs that a run along it may hold, and seven steps from a1.
const AXES: [(u64, u64, u64); 4] = [
    (1, INNER_COLUMNS, 0xFE),
    (7, INNER_COLUMNS, 0x0002_0408_1020_4080),
    (8, !0, 0x0101_0101_0101_0100),
    (9, INNER_COLUMNS, 0x8040_2010_0804_0200),
];
const EVERY_SQUARE: [u8; 64] = {
    let (mut squares, mut index) = ([0; 64], 0);
    while index < 64 {
        squares[index] = index as u8;
        index += 1;
    }
    squares
};

/// Eight bitboards or numbers. A plain number beside them stands for itself in every lane.
#[derive(Clone, Copy)]
pub struct Lanes(__m512i);

/// A bit for each lane.
pub type Mask = u8;

/// Proof that the processor has AVX-512, as it has been since 2019.
#[derive(Clone, Copy)]
pub struct Avx512(Avx2);

impl Avx512 {
    pub fn detect() -> Option<Avx512> {
        let is_present = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vpopcntdq");
        Avx2::detect().filter(|_| is_present).map(Avx512)
    }

    #[inline(always)]
    pub(super) fn avx2(self) -> Avx2 {
        self.0
    }

    #[inline(always)]
    pub(super) fn lanes(self, values: [u64; LANES]) -> Lanes {
        Lanes(unsafe { transmute::<[u64; LANES], __m512i>(values) })
    }

    #[inline(always)]
    pub(super) fn every_lane(self, value: u64) -> Lanes {
        self.lanes([value; LANES])
    }

    /// For each of `places`, the index of the square that stands there among `squares`.
    #[inline(always)]
    pub(super) fn nth_squares(self, squares: u64, places: Lanes) -> Lanes {
        const LOW_BYTES: u64 = 0x0101_0101_0101_0101;
        unsafe {
            let every_square = transmute::<[u8; 64], __m512i>(EVERY_SQUARE);
            let listed = _mm512_maskz_compress_epi8(squares, every_square);
            Lanes(_mm512_maskz_permutexvar_epi8(LOW_BYTES, places.0, listed))
        }
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $instruction:ident),*) => {$(
        impl $operator for Lanes {
            type Output = Lanes;

            #[inline(always)]
            fn $method(self, other: Lanes) -> Lanes {
                Lanes(unsafe { $instruction(self.0, other.0) })
            }
        }

        impl $operator<u64> for Lanes {
            type Output = Lanes;

            #[inline(always)]
            fn $method(self, other: u64) -> Lanes {
                self.$method(self.filled(other))
            }
        }
    )*};
}

// Only the low halves are multiplied.
operators!(
    BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512, BitXor bitxor _mm512_xor_si512,
    Shl shl _mm512_sllv_epi64, Shr shr _mm512_srlv_epi64,
    Add add _mm512_add_epi64, Sub sub _mm512_sub_epi64, Mul mul _mm512_mul_epu32
);

impl Not for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn not(self) -> Lanes {
        self ^ !0
    }
}

impl Lanes {
    #[inline(always)]
    pub fn filled(self, value: u64) -> Lanes {
        Lanes(unsafe { _mm512_set1_epi64(value as i64) })
    }

    #[inline(always)]
    pub fn to_array(self) -> [u64; LANES] {
        unsafe { transmute(self.0) }
    }

    /// The low half of each lane, and the largest number for the lanes that are not `kept`.
    #[inline(always)]
    pub fn narrowed(self, kept: Mask) -> [u32; LANES] {
        unsafe { transmute(_mm512_mask_cvtepi64_epi32(_mm256_set1_epi32(-1), kept, self.0)) }
    }

    /// These lanes where `mask` says so, and `otherwise` in the rest.
    #[inline(always)]
    pub fn only_if(self, mask: Mask, otherwise: Lanes) -> Lanes {
        Lanes(unsafe { _mm512_mask_blend_epi64(mask, otherwise.0, self.0) })
    }

    #[inline(always)]
    pub fn meets(self, other: Lanes) -> Mask {
        unsafe { _mm512_test_epi64_mask(self.0, other.0) }
    }

    #[inline(always)]
    pub fn has_any(self) -> Mask {
        self.meets(self)
    }

    #[inline(always)]
    pub fn exceeds(self, limit: i32) -> Mask {
        unsafe { _mm512_cmpgt_epi64_mask(self.0, _mm512_set1_epi64(limit.into())) }
    }

    #[inline(always)]
    pub fn count_ones(self) -> Lanes {
        Lanes(unsafe { _mm512_popcnt_epi64(self.0) })
    }

    #[inline(always)]
    pub fn min(self, other: Lanes) -> Lanes {
        Lanes(unsafe { _mm512_min_epi64(self.0, other.0) })
    }

    /// Each even lane exchanged with the one after it.
    #[inline(always)]
    pub fn partners(self) -> Lanes {
        Lanes(unsafe { _mm512_shuffle_epi32(self.0, _MM_PERM_BADC) })
    }

    /// The bit of the square whose index is in each lane.
    #[inline(always)]
    pub fn bit(self) -> Lanes {
        self.filled(1) << self
    }

    /// The highest bit and all above it, or every bit if there is none.
    #[inline(always)]
    fn highest_and_above(self) -> Lanes {
        Lanes(unsafe { _mm512_srav_epi64(self.filled(1 << 63).0, _mm512_lzcnt_epi64(self.0)) })
    }
}

/// The discs turned by a move on each lane's square. A ray may wrap round the board, since the
/// outer columns end every run before it does.
#[inline(always)]
pub fn flips(mover: Lanes, other: Lanes, squares: Lanes) -> Lanes {
    let (mut up, mut down) = (mover.filled(0), mover.filled(0));
    for (_, enclosable, steps) in AXES {
        let stops = !(other & enclosable);
        let ray = mover.filled(steps) << squares;
        let run = ray & ((ray & stops) ^ ((ray & stops) - 1));
        up = (up | run).only_if(run.meets(mover), up);
        let ray = mover.filled(steps.reverse_bits()) >> (squares ^ 63);
        let run = ray & (ray & stops).highest_and_above();
        down = (down | run).only_if(run.meets(mover), down);
    }
    (up | down) & other
}

#[inline(always)]
pub fn moves(mover: Lanes, other: Lanes) -> Lanes {
    let mut beyond = mover.filled(0);
    for (step, enclosable, _) in AXES {
        let discs = other & enclosable;
        let (mut up, mut down) = (mover << step & discs, mover >> step & discs);
        // Along a row, an addition's carry runs through the discs by itself.
        let carried = up + discs;
        up = up | up << step & discs;
        down = down | down >> step & discs;
        let pairs = discs & discs << step;
        for _ in 0..2 {
            up = up | up << (2 * step) & pairs;
            down = down | down >> (2 * step) & pairs >> step;
        }
        beyond = beyond | down >> step | if step == 1 { carried } else { up << step };
    }
    beyond & !(mover | other)
}
