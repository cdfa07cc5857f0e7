//! Bitboards seen from the side to move.

use nanoserde::{DeRon, SerRon};

use super::Square;

/// Columns b to g: a run of discs that stays within them cannot wrap round the board.
const INNER_COLUMNS: u64 = 0x7E7E_7E7E_7E7E_7E7E;
/// The shift along each axis, with the discs that can be enclosed along it.
const AXES: [(u32, u64); 4] = [(1, INNER_COLUMNS), (7, INNER_COLUMNS), (8, !0), (9, INNER_COLUMNS)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerRon, DeRon)]
pub struct Board {
    pub mover: u64,
    pub other: u64,
}

impl Board {
    pub const fn empties(self) -> u64 {
        !(self.mover | self.other)
    }

    pub fn moves(self) -> u64 {
        let mut moves = 0;
        for (shift, inner) in AXES {
            let (up, down) = runs(self.mover, self.other & inner, shift);
            moves |= up << shift | down >> shift;
        }
        moves & self.empties()
    }

    /// The discs that a disc on the empty `square` would turn.
    pub fn flips(self, square: Square) -> u64 {
        let mut flips = 0;
        for (shift, inner) in AXES {
            let (up, down) = runs(square.bit(), self.other & inner, shift);
            flips |= if up << shift & self.mover != 0 { up } else { 0 };
            flips |= if down >> shift & self.mover != 0 { down } else { 0 };
        }
        flips
    }

    pub const fn after(self, square: Square, flips: u64) -> Board {
        Board { mover: self.other ^ flips, other: self.mover | flips | square.bit() }
    }

    pub const fn after_pass(self) -> Board {
        Board { mover: self.other, other: self.mover }
    }
}

/// The unbroken runs of `discs` that start beside `origin`, in both senses of an axis.
#[inline(always)]
fn runs(origin: u64, discs: u64, shift: u32) -> (u64, u64) {
    let (mut up, mut down) = (origin << shift & discs, origin >> shift & discs);
    for _ in 0..5 {
        up |= up << shift & discs;
        down |= down >> shift & discs;
    }
    (up, down)
}
