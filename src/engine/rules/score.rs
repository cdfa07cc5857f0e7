use std::fmt;
use std::ops::{Neg, Sub};

/// The final lead in discs, known or expected, of the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i32);

/// The steps into which the search divides one disc.
pub const DISC: i32 = 32;
/// The highest score, in steps.
pub(crate) const WIPE_OUT: i32 = 64 * DISC;

impl Score {
    /// A level game.
    pub const DRAW: Score = Score(0);

    /// A lead of so many discs; a deficit if negative.
    pub const fn from_discs(discs: i8) -> Score {
        Score(discs as i32 * DISC)
    }

    pub(crate) const fn from_steps(steps: i32) -> Score {
        Score(steps)
    }

    pub(crate) const fn steps(self) -> i32 {
        self.0
    }

    /// The lead in discs. An exact score has no fraction.
    pub fn discs(self) -> f32 {
        self.0 as f32 / DISC as f32
    }

    /// The lead, rounded to whole discs.
    pub fn whole_discs(self) -> i32 {
        self.discs().round() as i32
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl Sub for Score {
    type Output = Score;

    fn sub(self, other: Score) -> Score {
        Score(self.0 - other.0)
    }
}

impl fmt::Display for Score {
    /// Writes whole discs with a sign, such as `+6`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("{:+}", self.whole_discs()))
    }
}
