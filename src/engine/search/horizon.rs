//! What a search is asked for: how far it looks, and which scores matter.

use std::ops::Neg;

use crate::engine::Move;
use crate::engine::rules::board::Board;
use crate::engine::rules::score::WIPE_OUT;

// The least depth, or empty squares to solve, at which moves are dealt out among threads, and
// at which threads are started at all.
const SHARE_FROM_DEPTH: u32 = 5;
const SHARE_FROM_EMPTIES: u32 = 14;
const THREADS_FROM_DEPTH: u32 = 11;
const THREADS_FROM_EMPTIES: u32 = 17;

/// How sure ProbCut must be before it cuts, in tenths of a standard deviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Selectivity(pub u8);

impl Selectivity {
    /// For a midgame search that goes as deep as time allows. It grows more careful with the depth
    /// that is left, and looks at late moves less deeply.
    pub const RACING: Selectivity = Selectivity(9);
    pub const BOLD: Selectivity = Selectivity(11);
    pub const CAREFUL: Selectivity = Selectivity(18);
    pub const WARY: Selectivity = Selectivity(26);
    /// No cut at all.
    pub const NONE: Selectivity = Selectivity(u8::MAX);

    /// The chance that a cut at the very margin is right, rounded down.
    pub fn percent(self) -> u8 {
        match self {
            Selectivity::NONE => 100,
            _ if self >= Selectivity::WARY => 99,
            _ if self >= Selectivity::CAREFUL => 96,
            _ => 86,
        }
    }

    #[inline(always)]
    pub(super) fn tenths_of_deviation(self, depth: u32) -> Option<i32> {
        match self {
            Selectivity::NONE => None,
            Selectivity::RACING => Some(i32::from(self.0) + depth as i32 / 2),
            _ => Some(self.0.into()),
        }
    }
}

/// How far and how thoroughly to look. Depth counts discs placed, so a pass is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Horizon {
    pub depth: u32,
    pub selectivity: Selectivity,
}

impl Horizon {
    pub const EXACT: Horizon = Horizon::full_width(64);

    pub const fn full_width(depth: u32) -> Horizon {
        Horizon { depth, selectivity: Selectivity::NONE }
    }

    pub const fn selective(depth: u32) -> Horizon {
        Horizon { depth, selectivity: Selectivity::BOLD }
    }

    /// The same horizon as seen one move later.
    #[inline(always)]
    pub const fn nearer(self) -> Horizon {
        Horizon { depth: self.depth.saturating_sub(1), ..self }
    }

    /// The horizon of a shallow search that helps this one.
    #[inline(always)]
    pub(super) fn glance(self, depth: u32) -> Horizon {
        Horizon { depth, selectivity: self.selectivity.min(Selectivity::BOLD) }
    }

    pub fn after(self, played: Move) -> Horizon {
        if played == Move::Pass { self } else { self.nearer() }
    }

    #[inline(always)]
    pub(super) fn covers(self, other: Horizon) -> bool {
        self.depth >= other.depth && self.selectivity >= other.selectivity
    }

    /// Whether the moves of `board` are work enough to deal out among threads.
    #[inline(always)]
    pub(super) fn is_worth_sharing(self, board: Board) -> bool {
        self.depth
            >= if self.depth < board.empty_count() { SHARE_FROM_DEPTH } else { SHARE_FROM_EMPTIES }
    }

    /// Whether searching `board` takes much longer than starting a thread.
    pub(super) fn is_worth_threads(self, board: Board) -> bool {
        let empties = board.empty_count();
        if self.depth < empties {
            self.depth >= THREADS_FROM_DEPTH
        } else {
            empties >= THREADS_FROM_EMPTIES
        }
    }
}

/// Scores strictly between the two bounds are wanted exactly; for others a bound will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Window = Window { alpha: -WIPE_OUT, beta: WIPE_OUT };

    /// The null window that asks whether a score is above `alpha`.
    #[inline(always)]
    pub const fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    #[inline(always)]
    pub(super) const fn is_null(self) -> bool {
        self.alpha + 1 == self.beta
    }

    #[inline(always)]
    pub const fn contains(self, score: i32) -> bool {
        self.alpha < score && score < self.beta
    }
}

impl Neg for Window {
    type Output = Window;

    #[inline(always)]
    fn neg(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}
