use std::fmt;
use std::str::FromStr;

/// One of the 64 squares. Columns run a-h from the left, rows 1-8 from the top.
///
/// ```
/// use giga_reversi::engine::Square;
///
/// let square: Square = "F5".parse()?;
/// assert_eq!((square.column(), square.row(), square.to_string()), (5, 4, "f5".to_owned()));
/// # Ok::<(), giga_reversi::engine::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square at a column and row counted from zero, if both are below eight.
    pub const fn at(column: u8, row: u8) -> Option<Square> {
        if column < 8 && row < 8 { Some(Square(row * 8 + column)) } else { None }
    }

    /// The square numbered `index`: a1 is 0, b1 is 1, h8 is 63.
    pub const fn from_index(index: usize) -> Option<Square> {
        if index < 64 { Some(Square(index as u8)) } else { None }
    }

    /// The square of the lowest set bit of a non-empty bitboard.
    pub(crate) const fn lowest(bits: u64) -> Square {
        Square(bits.trailing_zeros() as u8 & 63)
    }

    /// The square numbered by the low six bits of `bits`.
    pub(crate) const fn from_low_bits(bits: u8) -> Square {
        Square(bits & 63)
    }

    /// Every square, from a1 to h8.
    pub fn all() -> impl DoubleEndedIterator<Item = Square> + ExactSizeIterator + Clone {
        (0..64).map(Square)
    }

    /// The number that [`Square::from_index`] takes.
    pub const fn index(self) -> usize {
        // The mask spares the bounds check on every table of 64.
        self.0 as usize & 63
    }

    /// 0 for column a, up to 7 for column h.
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// 0 for row 1, up to 7 for row 8.
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// From `a1` to `h8`.
    pub(crate) fn name(self) -> &'static str {
        const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                             a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
        &NAMES[2 * self.index()..][..2]
    }

    /// The square with this letter, in either case, and this digit.
    pub(crate) const fn from_ascii(letter: u8, digit: u8) -> Option<Square> {
        Square::at(letter.to_ascii_lowercase().wrapping_sub(b'a'), digit.wrapping_sub(b'1'))
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }

    /// The square so many columns to the right and rows down, if that is on the board.
    pub fn offset(self, columns: i8, rows: i8) -> Option<Square> {
        Square::at(self.column().checked_add_signed(columns)?, self.row().checked_add_signed(rows)?)
    }
}

/// Text that names no square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square from a1 to h8")]
pub struct ParseSquareError(String);

impl FromStr for Square {
    type Err = ParseSquareError;

    /// Reads `f5` or `F5`.
    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        match *text.as_bytes() {
            [letter, digit] => Square::from_ascii(letter, digit),
            _ => None,
        }
        .ok_or_else(|| ParseSquareError(text.to_owned()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
