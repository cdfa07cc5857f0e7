//! How much time a game allows, and what is left of it.

use nanoserde::{DeRon, SerRon};

use crate::engine::{ByColor, Color, Game};

const SECOND: u32 = 1000;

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

    /// Adds the increment for each disc that `after` has more than `before`. A disc that was taken
    /// back takes its increment with it, but not a side's last second: the rest is owed.
    pub fn settle_increments(&mut self, before: &Game, after: &Game) {
        let Clocks { control, left, owed } = self;
        for side in Color::ALL {
            let [before, after] = [before, after].map(|game| {
                let discs = game.placers(0).filter(|&it| it == side);
                discs.count() as u32 * u32::from(control.increment) * SECOND
            });
            let (gained, due) =
                (left[side].saturating_add(after), owed[side].saturating_add(before));
            let paid = due.min(gained - left[side].min(SECOND)).min(after.max(before));
            (left[side], owed[side]) = (gained - paid, due - paid);
        }
    }
}
