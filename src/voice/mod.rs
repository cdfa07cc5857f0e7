//! Text to phonemes to samples, and the game's other sounds.

mod chip;
mod effects;
mod noise;

use nanoserde::{DeRon, SerRon};

pub use effects::Effect;

use crate::text::Language;

/// Samples a second in every sound that leaves this module. All are mono.
pub const SAMPLE_RATE: u32 = 44_100;

/// What the keys of spoken lines begin with in the text tables.
pub const LINE_PREFIX: &str = "voice.";

/// How the computer talks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub enum Voice {
    #[default]
    Speech,
    Beeps,
}

/// A text on its way to samples, which can be made a slice at a time.
pub struct Utterance {
    samples: Vec<f32>,
}

impl Utterance {
    pub fn new(text: &str, _: Language, _: Voice) -> Utterance {
        let ticks = (1..text.len() / 3).map(|syllable| syllable as f32 * 0.18).collect();
        Utterance { samples: Effect::Move { ticks }.samples() }
    }

    /// Makes up to `seconds` more of the sound, and tells whether it is now complete.
    pub fn advance(&mut self, _seconds: f32) -> bool {
        true
    }

    /// The whole sound.
    pub fn finish(self) -> Vec<f32> {
        self.samples
    }
}
