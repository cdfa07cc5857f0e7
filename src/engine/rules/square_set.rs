use std::fmt;
use std::iter::FusedIterator;
use std::ops::{BitAnd, BitOr, Not};

use crate::engine::Square;

/// A set of squares, combined with `|`, `&` and `!`. It is its own iterator, from a1 to h8.
///
/// ```
/// use giga_reversi::engine::{Position, SquareSet};
///
/// let inner_moves = Position::OTHELLO.legal_moves() & !SquareSet::EDGES;
/// let names: Vec<_> = inner_moves.map(|square| square.to_string()).collect();
/// assert_eq!(names, ["d3", "c4", "f5", "e6"]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(u64);

impl SquareSet {
    /// No square.
    pub const EMPTY: SquareSet = SquareSet(0);
    /// a1, h1, a8 and h8.
    pub const CORNERS: SquareSet = SquareSet(0x8100_0000_0000_0081);
    /// The outer ring, corners included.
    pub const EDGES: SquareSet = SquareSet(0xFF81_8181_8181_81FF);
    /// b2, g2, b7 and g7, which touch a corner diagonally.
    pub(crate) const X_SQUARES: SquareSet = SquareSet(0x0042_0000_0000_4200);
    /// The twelve squares that touch a corner.
    pub(crate) const BESIDE_CORNERS: SquareSet = SquareSet(0x42C3_0000_0000_C342);

    /// The set whose bit *n* stands for the square with [`Square::index`] *n*.
    pub const fn from_bits(bits: u64) -> SquareSet {
        SquareSet(bits)
    }

    /// The bitboard that [`SquareSet::from_bits`] takes.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether `square` is a member.
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// The number of squares.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for SquareSet {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        (self.0 != 0).then(|| {
            let square = Square::lowest(self.0);
            self.0 &= self.0 - 1;
            square
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = SquareSet::len(*self);
        (len, Some(len))
    }
}

impl FusedIterator for SquareSet {}

impl From<Square> for SquareSet {
    fn from(square: Square) -> SquareSet {
        SquareSet(square.bit())
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        SquareSet(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

impl BitOr for SquareSet {
    type Output = SquareSet;

    fn bitor(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 | other.0)
    }
}

impl BitAnd for SquareSet {
    type Output = SquareSet;

    fn bitand(self, other: SquareSet) -> SquareSet {
        SquareSet(self.0 & other.0)
    }
}

impl Not for SquareSet {
    type Output = SquareSet;

    fn not(self) -> SquareSet {
        SquareSet(!self.0)
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_set().entries(*self).finish()
    }
}
