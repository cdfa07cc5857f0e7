//! The eight ways to turn and mirror a board.

use super::board::Board;
use crate::engine::{Color, Position, Square, SquareSet};

/// A transposition or none, and after it the columns reversed or not, and the rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    transposes: bool,
    reverses_columns: bool,
    reverses_rows: bool,
}

impl Symmetry {
    /// The one that changes nothing comes first.
    pub fn all() -> [Symmetry; 8] {
        std::array::from_fn(|bits| Symmetry {
            transposes: bits & 1 != 0,
            reverses_columns: bits & 2 != 0,
            reverses_rows: bits & 4 != 0,
        })
    }

    /// This one, and then a quarter turn clockwise.
    #[must_use]
    pub fn turned(self) -> Symmetry {
        Symmetry {
            transposes: !self.transposes,
            reverses_columns: !self.reverses_rows,
            reverses_rows: self.reverses_columns,
        }
    }

    /// This one, and then left and right exchanged.
    #[must_use]
    pub fn mirrored(self) -> Symmetry {
        Symmetry { reverses_columns: !self.reverses_columns, ..self }
    }

    #[must_use]
    pub fn inverse(self) -> Symmetry {
        let Symmetry { transposes, reverses_columns: columns, reverses_rows: rows } = self;
        let (columns, rows) = if transposes { (rows, columns) } else { (columns, rows) };
        Symmetry { transposes, reverses_columns: columns, reverses_rows: rows }
    }

    pub fn transposes(self) -> bool {
        self.transposes
    }

    pub fn square(self, square: Square) -> Square {
        Square::from_low_bits(self.bits(square.bit()).trailing_zeros() as u8)
    }

    pub fn squares(self, squares: SquareSet) -> SquareSet {
        SquareSet::from_bits(self.bits(squares.bits()))
    }

    pub fn position(self, position: Position) -> Position {
        let [black, white] = Color::ALL.map(|color| self.squares(position.discs(color)));
        Position::from_discs(black, white, position.to_move()).expect("the discs stay apart")
    }

    fn bits(self, bits: u64) -> u64 {
        let bits = if self.transposes { transposed(bits) } else { bits };
        let bits = if self.reverses_columns { bits.reverse_bits().swap_bytes() } else { bits };
        if self.reverses_rows { bits.swap_bytes() } else { bits }
    }
}

impl Position {
    /// The same for all positions that differ only by turning and mirroring, and the way there.
    pub(crate) fn canonical(self) -> (Position, Symmetry) {
        let images = Symmetry::all().map(|symmetry| (symmetry.position(self), symmetry));
        let least = images.into_iter().min_by_key(|(it, _)| (it.to_bits().0, it.to_bits().1));
        least.expect("there are eight")
    }

    /// Whether the position's own symmetry, if it has any, makes the two squares the same.
    pub(crate) fn are_twins(self, one: Square, other: Square) -> bool {
        Symmetry::all().into_iter().any(|it| it.square(one) == other && it.position(self) == self)
    }
}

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

    #[test]
    fn transposing_swaps_column_and_row() {
        for square in Square::all() {
            let mirrored = Square::at(square.row(), square.column()).unwrap();
            assert_eq!(transposed(square.bit()), mirrored.bit());
        }
    }

    #[test]
    fn a_turn_is_clockwise_after_any_symmetry_and_each_has_an_inverse() {
        for (symmetry, square) in Symmetry::all().into_iter().zip(Square::all().skip(9).step_by(3))
        {
            let seen = symmetry.square(square);
            let [turned, mirrored] =
                [symmetry.turned(), symmetry.mirrored()].map(|it| Some(it.square(square)));
            assert_eq!(turned, Square::at(7 - seen.row(), seen.column()));
            assert_eq!(mirrored, Square::at(7 - seen.column(), seen.row()));
            assert_eq!(symmetry.inverse().square(seen), square);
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
