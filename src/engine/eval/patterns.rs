//! Which squares the evaluation looks at together, and the number of each arrangement.

use crate::engine::Square;
use crate::engine::kernel::Kernel;
use crate::engine::kernel::shape::{Indices, ORIENTATIONS, PATTERNS};
use crate::engine::rules::board::Board;

/// Groups of squares whose discs are read together, as seen from corner a1 along the top edge.
const DISC_PATTERNS: [&str; PATTERNS - 2] = [
    "a1 b1 c1 d1 e1 f1 g1 h1 b2",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "b1 c1 d1 e1 b2 c2 d2 e2",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a1 b2 c3 d4 e5 f6 g7",
    "b1 c2 d3 e4 f5 g6 h7",
    "c1 d2 e3 f4 g5 h6",
];
/// An eighth of the board. Where each side may move within it makes two more patterns.
const MOVE_PATTERN: &str = "a1 b1 c1 d1 b2 c2 d2 c3 d3";

const DISC_LANES: usize = DISC_PATTERNS.len() * ORIENTATIONS;

/// What one row of the board adds to each index, for each of its 256 fillings.
type RowShares<const LANES: usize> = [[u16; LANES]; 256];

/// Turns boards into indices.
///
/// Discs are the digits of a balanced ternary number: 1 for the mover, -1 for the opponent. An
/// index is thus a sum over the rows of the board, and all indices are summed side by side.
pub struct Indexer {
    discs: Box<[RowShares<DISC_LANES>; 8]>,
    moves: Box<[RowShares<ORIENTATIONS>; 8]>,
    /// The indices of an empty board.
    origin: Indices,
}

impl Indexer {
    pub fn new() -> Indexer {
        let mut origin = [[0; ORIENTATIONS]; PATTERNS];
        let mut first_row = 0;
        for (origin, pattern) in origin.iter_mut().zip(DISC_PATTERNS) {
            let arrangements = 3u16.pow(squares(pattern).count() as u32);
            origin.fill(first_row + arrangements / 2);
            first_row += arrangements;
        }
        for origin in &mut origin[DISC_PATTERNS.len()..] {
            origin.fill(first_row);
            first_row += 1 << squares(MOVE_PATTERN).count();
        }
        Indexer { discs: shares(&DISC_PATTERNS, 3), moves: shares(&[MOVE_PATTERN], 2), origin }
    }

    #[inline(always)]
    pub fn indices(&self, kernel: impl Kernel, board: Board) -> Indices {
        let mut indices = self.origin;
        let (discs, moves) = indices.split_at_mut(DISC_PATTERNS.len());
        let discs = discs.as_flattened_mut();
        let (mover, other) = (sum(&self.discs, board.mover), sum(&self.discs, board.other));
        for lane in 0..DISC_LANES {
            discs[lane] = discs[lane].wrapping_add(mover[lane]).wrapping_sub(other[lane]);
        }
        for (indices, side) in moves.iter_mut().zip([board, board.after_pass()]) {
            let shares = sum(&self.moves, kernel.moves(side));
            for lane in 0..ORIENTATIONS {
                indices[lane] = indices[lane].wrapping_add(shares[lane]);
            }
        }
        indices
    }
}

#[inline(always)]
fn sum<const LANES: usize>(shares: &[RowShares<LANES>; 8], bits: u64) -> [u16; LANES] {
    let mut sums = [0u16; LANES];
    for (row, filling) in shares.iter().zip(bits.to_le_bytes()) {
        let shares = &row[usize::from(filling)];
        for lane in 0..LANES {
            sums[lane] = sums[lane].wrapping_add(shares[lane]);
        }
    }
    sums
}

fn shares<const LANES: usize>(patterns: &[&str], base: u16) -> Box<[RowShares<LANES>; 8]> {
    let mut rows = vec![[[0; LANES]; 256]; 8];
    for lane in 0..LANES {
        for (digit, square) in squares(patterns[lane / ORIENTATIONS]).enumerate() {
            let (column, row) = orient(square, lane % ORIENTATIONS);
            for (filling, shares) in rows[row].iter_mut().enumerate() {
                shares[lane] += (filling >> column & 1) as u16 * base.pow(digit as u32);
            }
        }
    }
    rows.try_into().expect("a board has eight rows")
}

fn squares(pattern: &str) -> impl Iterator<Item = Square> {
    pattern.split(' ').map(|name| name.parse().expect("patterns are lists of squares"))
}

/// The column and row to which an orientation takes `square`.
fn orient(square: Square, orientation: usize) -> (usize, usize) {
    let mirror = |line: u8, bit| usize::from(if orientation & bit == 0 { line } else { 7 - line });
    let (column, row) = (mirror(square.column(), 1), mirror(square.row(), 2));
    if orientation & 4 == 0 { (column, row) } else { (row, column) }
}
