//! Where in its chronicle a battle has got to, and when it goes on.

use crate::audio::{Effect, SnakeEffect};
use crate::narrator::Narrator;
use crate::screens::snakes::art::{Coat, Figure};
use crate::snakes::{Bite, Cell, Chronicle, HURRIED, pacing};

/// How long the pieces of a bite fly.
const SPLASH_SECONDS: f64 = 0.5;
/// Bites closer together than this are heard as one.
const BITE_SPACING: f64 = 0.14;
/// After a longer gap between frames the battle goes on where it was, and does not leap.
const LONGEST_CATCH_UP: f64 = 0.25;
/// The last step stays so long.
const LINGER: f64 = 0.7;
/// A close-up shows so many steps before and after its bite, none quicker than this.
const CLOSE_UP: (usize, usize) = (6, 4);
const SLOW_MOTION: f64 = 0.19;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Slow,
    /// Quick through a lull, and slow before a bite.
    Directed,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// It is time for [`Playback::advance`].
    Step,
    /// The battle, or the close-up, has been shown.
    End,
}

pub struct Playback {
    chronicle: Chronicle,
    coats: Vec<Coat>,
    pacing: Vec<f64>,
    step: usize,
    /// How far the next step has come, from 0 to 1, and when that was so.
    progress: f64,
    clock: Option<f64>,
    close_up: Option<Bite>,
    /// The recent bites with their times.
    splashes: Vec<(Bite, f64)>,
    sounded_at: f64,
}

impl Playback {
    pub fn new(chronicle: Chronicle, coats: Vec<Coat>) -> Playback {
        Playback {
            pacing: pacing(&chronicle),
            chronicle,
            coats,
            step: 0,
            progress: 0.0,
            clock: None,
            close_up: None,
            splashes: Vec::new(),
            sounded_at: f64::NEG_INFINITY,
        }
    }

    pub fn chronicle(&self) -> &Chronicle {
        &self.chronicle
    }

    pub fn coat(&self, seat: usize) -> Coat {
        self.coats[seat]
    }

    /// A snake as it looks at this step.
    pub fn figure(&self, seat: usize) -> Figure<'_> {
        let Playback { chronicle, step, .. } = self;
        let figure = Figure::of(&chronicle.snakes()[seat]).in_skin(self.coats[seat].skin);
        figure
            .feeling(chronicle.fortune(*step, seat))
            .crowned(chronicle.leader(*step) == Some(seat))
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn progress(&self) -> f64 {
        if self.is_at_end() { 0.0 } else { self.progress }
    }

    /// The cell that the camera has closed in on.
    pub fn close_up(&self) -> Option<Cell> {
        self.close_up.map(|bite| bite.cell)
    }

    pub fn is_at_end(&self) -> bool {
        let is_past_bite = self.close_up.is_some_and(|bite| self.step >= bite.step + CLOSE_UP.1);
        is_past_bite || self.step == self.chronicle.last_step()
    }

    pub fn is_hurrying(&self, pace: Pace) -> bool {
        self.clock.is_some() && !self.is_at_end() && self.seconds(pace) < HURRIED
    }

    /// Goes to just before a bite, to show it large and slow.
    pub fn close_in(&mut self, bite: Bite) {
        self.cut_to(bite.step.saturating_sub(CLOSE_UP.0), Some(bite));
    }

    pub fn skip_to_end(&mut self) {
        self.cut_to(self.chronicle.last_step(), None);
    }

    /// Stops the clock on a whole step, until a beat is asked for again.
    pub fn hold(&mut self) {
        (self.clock, self.progress) = (None, 0.0);
    }

    /// Lets the time pass up to `now`, or up to what has fallen due before.
    pub fn beat(&mut self, now: f64, pace: Pace) -> Option<Beat> {
        let clock = self.clock.map_or(now, |clock| clock.max(now - LONGEST_CATCH_UP));
        let seconds = self.seconds(pace);
        let due = clock + (1.0 - self.progress) * seconds;
        self.clock = Some(due.min(now));
        if due > now {
            self.progress += (now - clock) / seconds;
            return None;
        }
        self.progress = 0.0;
        Some(if self.is_at_end() { Beat::End } else { Beat::Step })
    }

    /// Takes a step, and lets its bites be seen and heard.
    pub fn advance(&mut self, now: f64, narrator: &mut Narrator) {
        self.step += 1;
        self.splashes.retain(|&(_, time)| now - time < SPLASH_SECONDS);
        for bite in self.chronicle.bites_at(self.step) {
            self.splashes.push((bite, now));
            let leads = |step| self.chronicle.leader(step) == Some(bite.biter);
            let effect = match () {
                () if self.chronicle.is_fatal(bite) => SnakeEffect::Knockout,
                () if leads(bite.step) && !leads(bite.step - 1) => SnakeEffect::Lead,
                () => SnakeEffect::Bite(bite.streak),
            };
            if now > self.sounded_at + BITE_SPACING {
                self.sounded_at = now;
                narrator.play(&Effect::Snake(effect));
            }
        }
    }

    /// Each with how far it has come, from 0 to 1.
    pub fn splashes(&self, now: f64) -> impl Iterator<Item = (Bite, f64)> {
        let aged =
            self.splashes.iter().map(move |&(bite, time)| (bite, (now - time) / SPLASH_SECONDS));
        aged.filter(|&(_, age)| age < 1.0)
    }

    fn cut_to(&mut self, step: usize, close_up: Option<Bite>) {
        (self.step, self.close_up) = (step, close_up);
        self.splashes.clear();
        self.hold();
    }

    /// How long the next step takes.
    fn seconds(&self, pace: Pace) -> f64 {
        match pace {
            Pace::Fast => 1.0 / 150.0,
            _ if self.is_at_end() => LINGER,
            Pace::Slow => 0.4,
            Pace::Directed if self.close_up.is_some() => {
                (1.4 * self.pacing[self.step + 1]).max(SLOW_MOTION)
            }
            Pace::Directed => self.pacing[self.step + 1],
        }
    }
}
