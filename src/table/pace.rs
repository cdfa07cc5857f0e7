//! How long things take at the table, in seconds.

use super::Played;
use crate::audio::Effect;
use crate::engine::Square;
use crate::records::Speed;

/// The least time between two moves, so that one is seen before the next.
const GLANCE: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// From the disc being put down to its neighbours turning, and from ring to ring.
    pub ripple: f64,
    /// One disc turning over. Zero if discs just change colour.
    pub flip: f64,
    /// Giga 2 going through all its candidates. The other levels are measured by it.
    pub pondering: f64,
    /// After a move has come to rest, before the computer does anything.
    pub breath: f64,
}

impl Pace {
    /// Time to hear or read that someone passes.
    pub const PASS: f64 = 1.5;
    /// What the computer leaves a person for taking a move back, under the Once rule.
    pub const SECOND_THOUGHTS: f64 = 1.5;
    pub const BEFORE_VERDICT: f64 = 0.6;
    /// For saying who begins, before the computer does.
    const OPENING: f64 = 1.2;
    /// A person who takes longer than this is teased.
    pub const PATIENCE: f64 = 45.0;

    pub fn new(speed: Speed, reduces_motion: bool) -> Pace {
        let pace = match speed {
            Speed::Original => Pace { ripple: 0.09, flip: 0.3, pondering: 1.0, breath: 0.3 },
            Speed::Brisk => Pace { ripple: 0.04, flip: 0.18, pondering: 0.3, breath: GLANCE },
            Speed::Instant => Pace { ripple: 0.0, flip: 0.0, pondering: 0.0, breath: GLANCE },
        };
        if reduces_motion {
            Pace { ripple: 0.0, flip: 0.0, breath: 2.0 * pace.breath, ..pace }
        } else {
            pace
        }
    }

    pub fn opening_pause(self) -> f64 {
        Pace::OPENING.min(4.0 * self.breath)
    }

    /// When the disc on `turned` begins to turn, after `played`.
    pub fn flip_delay(self, played: Played, turned: Square) -> f64 {
        let rings = |from: Square| {
            from.column().abs_diff(turned.column()).max(from.row().abs_diff(turned.row()))
        };
        f64::from(played.square.map_or(0, rings)) * self.ripple
    }

    /// From putting the disc down until the last one lies still.
    pub fn move_duration(self, played: Played) -> f64 {
        let delays = played.turned.map(|turned| self.flip_delay(played, turned) + self.flip);
        delays.fold(0.0, f64::max)
    }

    /// The disc landing, and a tick as each of the others stands on edge. A pass is silent.
    pub fn move_sound(self, played: Played) -> Option<Effect> {
        let tick = |turned| (self.flip_delay(played, turned) + self.flip / 2.0) as f32;
        played.square.map(|_| Effect::Move {
            square: played.square,
            ticks: played.turned.map(tick).collect(),
        })
    }
}
