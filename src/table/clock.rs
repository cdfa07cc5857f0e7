//! The rules of the clocks: what is charged, what is added, and when time is short.

use crate::engine::Color;
use crate::records::{Clocks, StoredGame};

const SECOND: u32 = 1000;
/// A person is warned when so many seconds are left. From the first on, time is short.
const WARNINGS: [u32; 2] = [20, 5];
/// Milliseconds below which the computer's clock does not go, however slow the machine.
const COMPUTERS_RESERVE: u32 = 100;

/// What a clock shows, which is 0 only when its time is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub seconds: u32,
}

impl Reading {
    pub fn of(clocks: Clocks, side: Color) -> Reading {
        Reading { seconds: clocks.left[side].div_ceil(SECOND) }
    }

    pub fn is_short(self) -> bool {
        self.seconds <= WARNINGS[0]
    }
}

impl std::fmt::Display for Reading {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}:{:02}", self.seconds / 60, self.seconds % 60)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alarm {
    Warning,
    TimeIsUp,
}

/// Takes the time from the side to move.
pub(super) fn charge(stored: &mut StoredGame, millis: u32) -> Option<Alarm> {
    let (side, clocks) = (stored.game.position().to_move(), stored.clocks.as_mut()?);
    let before = clocks.left[side];
    // Only the relay ends a live game on time.
    let left = before.saturating_sub(millis).max(u32::from(stored.live.is_some()));
    if stored.seats[side].level().is_some() {
        clocks.left[side] = left.max(COMPUTERS_RESERVE);
        return None;
    }
    clocks.left[side] = left;
    let is_passed = |&seconds: &u32| (left..before).contains(&(seconds * SECOND));
    match left {
        0 => Some(Alarm::TimeIsUp),
        _ => WARNINGS.iter().any(is_passed).then_some(Alarm::Warning),
    }
}

/// Seconds until the running clock shows another figure.
pub(super) fn next_tick(stored: &StoredGame) -> Option<f64> {
    let left = stored.clocks?.left[stored.game.position().to_move()];
    Some(f64::from(left.saturating_sub(1) % SECOND + 1) / f64::from(SECOND))
}

/// The seconds that the side to move can spend on this move and still finish in time.
pub fn allowance(stored: &StoredGame) -> Option<f64> {
    /// Time is shared out as if so many more moves were to come, which covers the other's passes.
    const SPARE_MOVES: usize = 3;
    let (Clocks { control, left, .. }, position) = (stored.clocks?, stored.game.position());
    let left = f64::from(left[position.to_move()]) / f64::from(SECOND);
    let share = left / (position.empties().len().div_ceil(2) + SPARE_MOVES) as f64;
    Some((share + f64::from(control.increment)).min(left / 2.0))
}
