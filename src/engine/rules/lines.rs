//! The straight lines through each square.

/// Columns and rows of one step towards the higher squares, along each axis: the row, the
/// antidiagonal, the column and the diagonal. On a bitboard these are shifts by 1, 7, 8 and 9.
const STEPS: [(i32, i32); 4] = [(1, 0), (-1, 1), (0, 1), (1, 1)];

/// The squares seen from one square along each axis, itself left out. Fills one cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Rays {
    pub up: [u64; 4],
    pub down: [u64; 4],
}

pub static RAYS: [Rays; 64] = {
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut index = 0;
    while index < 64 * 4 {
        let (square, axis) = (index / 4, index % 4);
        let (columns, rows) = STEPS[axis];
        rays[square].up[axis] = ray(square, columns, rows);
        rays[square].down[axis] = ray(square, -columns, -rows);
        index += 1;
    }
    rays
};

const fn ray(square: usize, columns: i32, rows: i32) -> u64 {
    let (mut column, mut row) = (square as i32 % 8 + columns, square as i32 / 8 + rows);
    let mut bits = 0;
    while matches!((column, row), (0..8, 0..8)) {
        bits |= 1 << (row * 8 + column);
        (column, row) = (column + columns, row + rows);
    }
    bits
}
