//! How much time a game allows, and what is left of it.

use nanoserde::{DeRon, SerRon};

use crate::engine::ByColor;

/// Each side's time for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct TimeControl {
    pub minutes: u8,
    /// Seconds added for each disc placed.
    pub increment: u8,
}

impl TimeControl {
    pub const BLITZ: TimeControl = TimeControl { minutes: 3, increment: 2 };
    pub const RAPID: TimeControl = TimeControl { minutes: 10, increment: 5 };
    pub const TOURNAMENT: TimeControl = TimeControl { minutes: 30, increment: 0 };

    pub fn millis(self) -> u32 {
        u32::from(self.minutes) * 60_000
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    pub control: TimeControl,
    /// In milliseconds.
    pub left: ByColor<u32>,
    /// What an undo could not take back of its increments, which later ones pay off.
    pub owed: ByColor<u32>,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Clocks {
        Clocks { control, left: ByColor::from_fn(|_| control.millis()), owed: ByColor::default() }
    }
}
