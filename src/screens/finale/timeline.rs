//! When each part of the payoff comes: the count, the verdict, and then the stars and the rating.

use super::honours::BANNER;
use crate::audio::Effect;
use crate::table::Pace;

/// Nothing can be worked until the hand has rested so long, so that clicks meant for the last move
/// skip nothing.
const DEAF: f64 = 0.6;
/// Seconds from one disc to the next, for each second that a disc takes to turn.
const COUNT_PACE: f64 = 0.17;
const STAR_PACE: f64 = 1.6;
const RATING_PACE: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct Timeline {
    began_at: f64,
    deaf_until: f64,
    /// Of a disc turning. Zero shows everything at once.
    flip: f64,
    /// The larger of the two counts.
    discs: u8,
}

impl Timeline {
    pub fn new(now: f64, pace: Pace, discs: u8) -> Timeline {
        Timeline { began_at: now, deaf_until: now + DEAF, flip: pace.flip, discs }
    }

    /// For an evaluation that has been seen before.
    pub fn past(discs: u8) -> Timeline {
        Timeline { began_at: f64::MIN, deaf_until: f64::MIN, flip: 0.0, discs }
    }

    pub fn interval(self) -> f64 {
        self.flip * COUNT_PACE
    }

    pub fn count_sound(self) -> Effect {
        Effect::Count { discs: self.discs, interval: self.interval() as f32 }
    }

    /// How many of each side's discs have been counted.
    pub fn counted(self, now: f64) -> usize {
        if now >= self.verdict_at() {
            usize::MAX
        } else {
            ((now - self.began_at) / self.interval()) as usize + 1
        }
    }

    pub fn verdict_at(self) -> f64 {
        self.began_at + f64::from(self.discs) * self.interval() + self.flip
    }

    /// When the new star with this index, from 0, arrives.
    pub fn star_at(self, index: u8) -> f64 {
        self.verdict_at() + f64::from(index + 1) * STAR_PACE * self.flip
    }

    /// How far the rating has rolled, from 0 to 1.
    pub fn rolled(self, now: f64) -> f64 {
        let since = now - self.verdict_at();
        if since >= RATING_PACE * self.flip {
            1.0
        } else {
            (since / (RATING_PACE * self.flip)).max(0.0)
        }
    }

    /// When the banner with this index, from 0, unrolls.
    pub fn banner_at(self, index: usize) -> f64 {
        self.verdict_at() + index as f64 * BANNER
    }

    /// When the next step may be taken.
    pub fn open_at(self) -> f64 {
        (self.verdict_at() + self.flip).max(self.deaf_until)
    }

    /// A press before the next step is on offer. One that was meant cuts the count short.
    pub fn press(&mut self, now: f64) -> bool {
        let skips = (self.deaf_until..self.verdict_at()).contains(&now);
        if skips {
            self.began_at -= self.verdict_at() - now;
        }
        self.deaf_until = now + DEAF;
        skips
    }

    /// Seconds since the verdict, while confetti may fall.
    pub fn celebration(self, now: f64) -> Option<f64> {
        Some(now - self.verdict_at()).filter(|since| (0.0..12.0 * self.flip).contains(since))
    }

    /// Whether anything is still on its way.
    pub fn is_running(self, now: f64) -> bool {
        now < self.star_at(3).max(self.open_at())
    }
}
