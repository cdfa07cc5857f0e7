//! Bitboards seen from the side to move.

use super::lines::RAYS;
use crate::engine::Square;

pub const COLUMN_A: u64 = 0x0101_0101_0101_0101;
/// Columns b to g: a run of discs that stays within them cannot wrap round the board.
pub const INNER_COLUMNS: u64 = 0x7E7E_7E7E_7E7E_7E7E;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub mover: u64,
    pub other: u64,
}

impl Board {
    pub const fn empties(self) -> u64 {
        !(self.mover | self.other)
    }

    #[inline(always)]
    pub const fn empty_count(self) -> u32 {
        self.empties().count_ones()
    }

    #[inline(always)]
    pub fn moves(self) -> u64 {
        let inner = self.other & INNER_COLUMNS;
        let beyond = beyond_runs(self.mover, inner, 1)
            | beyond_runs(self.mover, inner, 7)
            | beyond_runs(self.mover, self.other, 8)
            | beyond_runs(self.mover, inner, 9);
        beyond & self.empties()
    }

    /// The discs that a disc on the empty `square` would turn.
    #[inline(always)]
    pub fn flips(self, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let mut flips = 0;
        for axis in 0..4 {
            flips |= self.flips_up(rays.up[axis]) | self.flips_down(rays.down[axis]);
        }
        flips
    }

    /// The flips along a ray that runs towards the higher squares.
    #[inline(always)]
    fn flips_up(self, ray: u64) -> u64 {
        let stops = ray & !self.other;
        let anchor = stops & stops.wrapping_neg() & self.mover;
        anchor.saturating_sub(1) & ray
    }

    /// The flips along a ray that runs towards the lower squares.
    #[inline(always)]
    fn flips_down(self, ray: u64) -> u64 {
        let stops = ray & !self.other;
        let anchor = 1 << (stops | 1).ilog2() & self.mover & ray;
        (anchor << 1).wrapping_neg() & ray
    }

    pub const fn after(self, square: Square, flips: u64) -> Board {
        Board { mover: self.other ^ flips, other: self.mover | flips | square.bit() }
    }

    pub const fn after_pass(self) -> Board {
        Board { mover: self.other, other: self.mover }
    }

    /// The mover's lead if the game ends here. Empty squares go to the winner.
    #[inline(always)]
    pub const fn final_lead(self) -> i32 {
        let lead = self.mover.count_ones() as i32 - self.other.count_ones() as i32;
        lead + lead.signum() * self.empty_count() as i32
    }
}

/// The squares just past the runs of `discs` that start beside `origins`, along one axis.
#[inline(always)]
pub fn beyond_runs(origins: u64, discs: u64, shift: u32) -> u64 {
    let (mut up, mut down) = (origins << shift & discs, origins >> shift & discs);
    up |= up << shift & discs;
    down |= down >> shift & discs;
    // Two steps at a time from here: a run is at most six discs long.
    let pairs = discs & discs << shift;
    for _ in 0..2 {
        up |= up << (2 * shift) & pairs;
        down |= down >> (2 * shift) & pairs >> shift;
    }
    up << shift | down >> shift
}
