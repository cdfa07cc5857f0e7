//! The eight ways to turn and mirror a board.

use super::board::Board;

impl Board {
    /// The same for all boards that differ only by turning and mirroring.
    pub fn canonical(self) -> Board {
        let both = |board: Board, turn: fn(u64) -> u64| Board {
            mover: turn(board.mover),
            other: turn(board.other),
        };
        [self, both(self, transposed)]
            .into_iter()
            .flat_map(|board| [board, both(board, u64::swap_bytes)])
            .flat_map(|board| [board, both(board, u64::reverse_bits)])
            .min_by_key(|board| (board.mover, board.other))
            .unwrap_or(self)
    }
}

/// Mirrors in the diagonal a1-h8, by swapping ever smaller blocks across it.
fn transposed(mut bits: u64) -> u64 {
    for (distance, above) in
        [(28, 0x0000_0000_F0F0_F0F0), (14, 0x0000_CCCC_0000_CCCC), (7, 0x00AA_00AA_00AA_00AA)]
    {
        let differences = (bits ^ bits >> distance) & above;
        bits ^= differences | differences << distance;
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Square;

    #[test]
    fn transposing_swaps_column_and_row() {
        for square in Square::all() {
            let mirrored = Square::at(square.row(), square.column()).unwrap();
            assert_eq!(transposed(square.bit()), mirrored.bit());
        }
    }

    #[test]
    fn the_squares_fall_into_ten_kinds() {
        let kinds: std::collections::HashSet<_> = Square::all()
            .map(|square| Board { mover: square.bit(), other: 0 }.canonical())
            .collect();
        assert_eq!(kinds.len(), 10);
    }
}
