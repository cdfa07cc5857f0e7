//! The last three moves of a game. The very last is scored by counting its flips instead of
//! making them.

use std::hint::select_unpredictable;

use super::children::by_parity;
use super::rules::Rules;
use super::tuned;
use crate::engine::Square;
use crate::engine::rules::board::{Board, COLUMN_A};
use crate::engine::rules::lines::RAYS;

pub const BELOW_ANY_LEAD: i32 = -65;
/// Multiplying column a by this gathers it in the top byte, row 1 lowest.
const COLUMN_TO_BYTE: u64 = 0x0102_0408_1020_4080;

/// For a move at each place of an otherwise full line and each set of the mover's discs in it,
/// the number of discs turned.
static TURNED: [[u8; 256]; 8] = {
    let mut turned = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, discs) = (index / 256, index % 256);
        let (above, below) = (discs >> (place + 1), discs & ((1 << place) - 1));
        if above != 0 {
            turned[place][discs] += above.trailing_zeros() as u8;
        }
        if below != 0 {
            turned[place][discs] += place as u8 - 1 - below.ilog2() as u8;
        }
        index += 1;
    }
    turned
};

/// The portable path of `Kernel::last_three`.
#[inline(always)]
pub(super) fn last_three(kernel: impl Rules, board: Board, alpha: i32, odd: u64) -> Option<bool> {
    let mut moves = kernel.moves(board);
    if moves == 0 {
        return None;
    }
    while moves != 0 {
        let square = by_parity(moves, odd);
        if -last_two(kernel, kernel.play(board, square)) > alpha {
            return Some(true);
        }
        moves ^= square.bit();
    }
    Some(false)
}

/// The mover's final lead with two squares left.
#[inline(always)]
pub fn last_two(kernel: impl Rules, board: Board) -> i32 {
    match either_of_two(kernel, board) {
        BELOW_ANY_LEAD => tuned!(
            kernel,
            match either_of_two(kernel, board.after_pass()) {
                BELOW_ANY_LEAD => board.final_lead(),
                lead => -lead,
            }
        ),
        lead => lead,
    }
}

/// Playing out both orders side by side is quicker than deciding whether the second is needed.
#[inline(always)]
fn either_of_two(kernel: impl Rules, board: Board) -> i32 {
    let empties = board.empties();
    let (one, two) = (Square::lowest(empties), Square::lowest(empties & (empties - 1)));
    let mut best = BELOW_ANY_LEAD;
    for (square, last) in [(one, two), (two, one)] {
        let flips = kernel.flips(board, square);
        let lead = -last_one(board.after(square, flips), last);
        best = best.max(select_unpredictable(flips != 0, lead, BELOW_ANY_LEAD));
    }
    best
}

/// The mover's final lead with only `square` empty. Free of branches, which would be guesswork.
#[inline(always)]
pub fn last_one(board: Board, square: Square) -> i32 {
    let lead_with_square = 2 * board.mover.count_ones() as i32 - 62;
    let (gained, lost) = (turned(board.mover, square), turned(board.other, square));
    let keeps_square = (gained > 0) | (lost == 0) & (lead_with_square > 0);
    lead_with_square + 2 * select_unpredictable(keeps_square, gained, -1 - lost)
}

#[inline(always)]
fn turned(discs: u64, square: Square) -> i32 {
    let rays = &RAYS[square.index()];
    let (column, row) = (square.index() % 8, square.index() / 8);
    let top_byte = |bits: u64, factor: u64| (bits.wrapping_mul(factor) >> 56) as usize;
    let diagonal = |axis: usize| top_byte(discs & (rays.up[axis] | rays.down[axis]), COLUMN_A);
    let count = TURNED[column][usize::from((discs >> (8 * row)) as u8)]
        + TURNED[row][top_byte(discs >> column & COLUMN_A, COLUMN_TO_BYTE)]
        + TURNED[column][diagonal(1)]
        + TURNED[column][diagonal(3)];
    count.into()
}
