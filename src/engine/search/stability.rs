//! Discs that can never be turned, which put a ceiling on the opponent's score.

use crate::engine::SquareSet;
use crate::engine::rules::board::{Board, COLUMN_A, INNER_COLUMNS};

const RIM: u64 = SquareSet::EDGES.bits();
const TOP_AND_BOTTOM: u64 = 0xFF00_0000_0000_00FF;
/// The more squares are empty, the fewer discs are stable. This many discs for each empty square
/// are written off before looking is judged worth while.
const DOUBT_PER_EMPTY: i32 = 3;

/// A score in discs that the mover cannot exceed, if it is `alpha` or less.
#[inline(always)]
pub fn ceiling_within(board: Board, alpha: i32, empties: u32) -> Option<i32> {
    let ceiling = |stable: u64| 64 - 2 * stable.count_ones() as i32;
    if ceiling(board.other) + DOUBT_PER_EMPTY * empties as i32 > alpha {
        return None;
    }
    Some(ceiling(stable_discs(board.other, board.empties()))).filter(|&ceiling| ceiling <= alpha)
}

/// Those of `discs` that on every axis lie in a full line, or beside the rim or a stable disc of
/// their own colour.
#[inline(always)]
pub fn stable_discs(discs: u64, empties: u64) -> u64 {
    let row = full_rows(!empties) | !INNER_COLUMNS;
    let column = full_columns(!empties) | TOP_AND_BOTTOM;
    let antidiagonal = !along_diagonals(empties, 7, COLUMN_A << 7, COLUMN_A) | RIM;
    let diagonal = !along_diagonals(empties, 9, COLUMN_A, COLUMN_A << 7) | RIM;
    let mut stable = discs & row & column & antidiagonal & diagonal;
    loop {
        // A shift that wraps round the board lands on the rim, where the axis is safe anyway.
        let held = |shift: u32| stable << shift | stable >> shift;
        let grown = discs
            & (row | held(1))
            & (antidiagonal | held(7))
            & (column | held(8))
            & (diagonal | held(9));
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

#[inline(always)]
fn full_rows(mut taken: u64) -> u64 {
    for shift in [1, 2, 4] {
        taken &= taken >> shift;
    }
    (taken & COLUMN_A) * 0xFF
}

#[inline(always)]
fn full_columns(mut taken: u64) -> u64 {
    for shift in [8, 16, 32] {
        taken &= taken.rotate_left(shift);
    }
    taken
}

/// Spreads `bits` along their diagonals. A step up cannot arrive in the column `no_way_up`.
#[inline(always)]
fn along_diagonals(bits: u64, step: u32, no_way_up: u64, no_way_down: u64) -> u64 {
    let (mut up, mut down) = (bits, bits);
    let (mut open_up, mut open_down) = (!no_way_up, !no_way_down);
    for shift in [step, 2 * step, 4 * step] {
        up |= up << shift & open_up;
        down |= down >> shift & open_down;
        open_up &= open_up << shift;
        open_down &= open_down >> shift;
    }
    up | down
}
