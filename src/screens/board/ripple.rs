//! A move in motion: its disc lands, and the others turn in rings round it.

use crate::engine::Square;
use crate::table::{Pace, Played};

#[derive(Clone, Copy, Debug)]
pub struct Ripple {
    pub played: Played,
    pub since: f64,
    pub pace: Pace,
}

/// What a disc is doing, and how far it has got, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Landing(f64),
    /// It still shows its old face.
    Waiting,
    Turning(f64),
    Resting,
}

impl Ripple {
    pub fn is_over(self, now: f64) -> bool {
        now >= self.since + self.pace.move_duration(self.played)
    }

    pub fn motion(self, square: Square, now: f64) -> Motion {
        let Ripple { played, since, pace } = self;
        let is_placed = played.square == Some(square);
        match (now - since - pace.flip_delay(played, square)) / pace.flip {
            _ if pace.flip == 0.0 || !is_placed && !played.turned.contains(square) => {
                Motion::Resting
            }
            1.0.. => Motion::Resting,
            progress if is_placed => Motion::Landing(progress),
            ..=0.0 => Motion::Waiting,
            progress => Motion::Turning(progress),
        }
    }
}
