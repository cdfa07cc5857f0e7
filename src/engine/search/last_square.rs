//! The last move of a game, scored by counting its flips instead of making them.

use std::hint::select_unpredictable;

use crate::engine::Square;
use crate::engine::rules::board::{Board, COLUMN_A};
use crate::engine::rules::lines::RAYS;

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

/// The mover's final lead with only `square` empty. Free of branches, which would be guesswork.
#[inline(always)]
pub fn final_lead(board: Board, square: Square) -> i32 {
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
