//! What a kernel does, in plain Rust.

use super::shape::{HIDDEN, Indices, Mixer, ORIENTATIONS, Pooled, Row, Rows, WIDTH};
use crate::engine::Square;
use crate::engine::board::Board;

/// The provided methods are the portable path; every other kernel must give the same results.
pub trait Kernel: Copy + Send + Sync {
    /// Runs `work` as a function of its own that may use this kernel's instructions. Only code
    /// inlined into it gains them, hence the `#[inline(always)]` throughout the search.
    #[inline(never)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        board.moves()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        board.flips(square)
    }

    /// The board after a legal move.
    #[inline(always)]
    fn play(self, board: Board, square: Square) -> Board {
        board.after(square, self.flips(board, square))
    }

    /// Hints that `place` will soon be read.
    #[inline(always)]
    fn prefetch<T>(self, _place: &T) {}

    /// Adds up each orientation's rows from `bias`, and sums the positive parts of the results.
    #[inline(always)]
    fn pool(self, rows: &Rows, indices: &Indices, bias: &Row) -> Pooled {
        let mut pooled = [0; WIDTH];
        for orientation in 0..ORIENTATIONS {
            let mut sums = bias.0;
            for pattern in indices {
                let row = &rows[usize::from(pattern[orientation])].0;
                for unit in 0..WIDTH {
                    sums[unit] = sums[unit].saturating_add(row[unit]);
                }
            }
            for unit in 0..WIDTH {
                pooled[unit] += i16::from(sums[unit].max(0));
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
