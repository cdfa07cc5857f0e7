use std::fmt;
use std::str::FromStr;

/// One of the 64 squares. Columns run a-h from the left, rows 1-8 from the top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square at a column and row counted from zero, if both are below eight.
    pub const fn at(column: u8, row: u8) -> Option<Square> {
        if column < 8 && row < 8 { Some(Square(row * 8 + column)) } else { None }
    }

    /// The square numbered `index`: a1 is 0, b1 is 1, h8 is 63.
    pub const fn from_index(index: u8) -> Option<Square> {
        if index < 64 { Some(Square(index)) } else { None }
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
    pub fn all() -> impl Iterator<Item = Square> {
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
            [column, row] => {
                Square::at(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
            }
            _ => None,
        }
        .ok_or_else(|| ParseSquareError(text.to_owned()))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
