//! A battle as it is watched: its pace, its pauses and its bites.

use crate::audio::Effect;
use crate::narrator::Narrator;
use crate::screens::snakes::art::Coat;
use crate::snakes::{Battle, Cell, Ending, MAX_STEPS, Settlement, Snake};
use crate::text::Language;

/// How long a bite sparks.
const SPARK_SECONDS: f64 = 0.3;
/// Bites closer together than this are heard as one.
const BITE_SPACING: f64 = 0.15;
/// After a longer gap between frames the battle goes on where it was, and does not leap.
const LONGEST_CATCH_UP: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Ready,
    Running,
    Paused,
    /// Finished or stopped.
    Over,
}

impl State {
    pub fn is_under_way(self) -> bool {
        matches!(self, State::Running | State::Paused)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Slow,
    Normal,
    Fast,
}

impl Pace {
    fn seconds_a_step(self) -> f64 {
        match self {
            Pace::Slow => 1.0 / 2.5,
            Pace::Normal => 1.0 / 10.0,
            Pace::Fast => 1.0 / 90.0,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Stakes {
    /// The result goes into the passports. A bet is settled already, and told at the end.
    Counts(Option<Settlement>),
    /// The result may be known beforehand, so it counts for nothing.
    Replay,
}

/// A bite, and how far its animation has come, from 0 to 1.
pub type Spark = (Cell, f64);

pub struct Playback {
    snakes: Vec<Snake>,
    coats: Vec<Coat>,
    seed: u64,
    stakes: Stakes,
    battle: Battle,
    state: State,
    next_step_at: Option<f64>,
    /// The recent bites with their times.
    bites: Vec<(Cell, f64)>,
    sounded_at: f64,
}

impl Playback {
    /// The snakes in their starting places.
    pub fn ready(snakes: Vec<Snake>) -> Playback {
        Playback { state: State::Ready, ..Playback::start(snakes, 0, Stakes::Replay) }
    }

    pub fn start(snakes: Vec<Snake>, seed: u64, stakes: Stakes) -> Playback {
        Playback {
            battle: Battle::new(&snakes.iter().collect::<Vec<_>>(), seed),
            coats: Coat::of_rivals(&snakes),
            snakes,
            seed,
            stakes,
            state: State::Running,
            next_step_at: None,
            bites: Vec::new(),
            sounded_at: f64::NEG_INFINITY,
        }
    }

    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn coat(&self, seat: usize) -> Coat {
        self.coats[seat]
    }

    /// The bet on this battle.
    pub fn settlement(&self) -> Option<&Settlement> {
        if let Stakes::Counts(settlement) = &self.stakes { settlement.as_ref() } else { None }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn stakes(&self) -> &Stakes {
        &self.stakes
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn set_state(&mut self, state: State) {
        (self.state, self.next_step_at) = (state, None);
    }

    /// Whether it is time for a step. If so, the one after it is scheduled.
    pub fn is_step_due(&mut self, now: f64, pace: Pace) -> bool {
        let due = self.next_step_at.filter(|due| now - due <= LONGEST_CATCH_UP).unwrap_or(now);
        let is_due = self.state == State::Running && due <= now;
        if is_due {
            self.next_step_at = Some(due + pace.seconds_a_step());
        }
        is_due
    }

    pub fn step(&mut self, now: f64) {
        self.battle.step();
        self.bites.retain(|&(_, time)| now - time < SPARK_SECONDS);
        for seat in 0..self.snakes.len() {
            if self.battle.last_move(seat).is_some_and(|made| made.victim.is_some()) {
                self.bites.extend(self.battle.field().body(seat).front().map(|&head| (head, now)));
            }
        }
        if self.battle.ending().is_some() {
            self.set_state(State::Over);
        }
    }

    pub fn sound_bites(&mut self, narrator: &mut Narrator, now: f64) {
        if self.bites.last().is_some_and(|&(_, time)| time > self.sounded_at + BITE_SPACING) {
            self.sounded_at = now;
            narrator.play(&Effect::Bite);
        }
    }

    pub fn sparks(&self, now: f64) -> Vec<Spark> {
        let sparks = self.bites.iter().map(|&(cell, time)| (cell, (now - time) / SPARK_SECONDS));
        sparks.filter(|&(_, progress)| progress < 1.0).collect()
    }

    /// When the picture changes next, if it does by itself.
    pub fn next_change(&self, now: f64) -> Option<f64> {
        if self.sparks(now).is_empty() { self.next_step_at } else { Some(now) }
    }

    pub fn title(&self, language: Language) -> String {
        let key =
            if self.state == State::Ready { "snakes.battle" } else { "snakes.battle-progress" };
        let step = format!("{:3}", self.battle.steps());
        language.format(key, &[("seed", &self.seed), ("step", &step), ("steps", &MAX_STEPS)])
    }

    pub fn ending(&self, language: Language) -> &'static str {
        language.text(match self.battle.ending() {
            Some(Ending::LastSnake) => "snakes.last-snake",
            Some(Ending::Standstill) => "snakes.standstill",
            Some(Ending::OutOfSteps) | None => "snakes.out-of-steps",
        })
    }
}
