//! Text to phonemes to samples, and the game's other sounds.
//!
//! An [`Utterance`] takes a text through these steps: [`reading`] finds the words, [`lexicon`] and
//! [`phonology`] their phonemes, [`timing`] and [`melody`] the prosody. Then either
//! [`articulation`] drives the [`synthesizer`], or [`beeps`] plays the syllables on the [`chip`].

mod articulation;
mod beeps;
mod chip;
mod effects;
mod formants;
mod inventory;
mod lexicon;
mod melody;
mod noise;
mod numbers;
mod phoneme;
mod phonology;
mod reading;
mod resonator;
mod spelling;
mod synthesizer;
#[cfg(test)]
mod tests;
mod timing;
mod utterance;

use nanoserde::{DeRon, SerRon};

pub use effects::Effect;
pub use utterance::Utterance;

use crate::text::Language;

/// Samples a second in every sound that leaves this module. All are mono.
pub const SAMPLE_RATE: u32 = 44_100;
/// What the keys of spoken lines begin with in the text tables.
pub const LINE_PREFIX: &str = "voice.";
/// After a sentence, makes it a sing-song taunt.
const TAUNT_MARK: char = '~';

/// How the computer talks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub enum Voice {
    #[default]
    Speech,
    Beeps,
}

/// A line as it is shown, without the mark of a taunt.
pub fn caption(line: &str) -> &str {
    line.trim_end_matches(TAUNT_MARK)
}

/// Everything the game has to say: each topic with its variants.
pub fn topics(language: Language) -> impl Iterator<Item = (&'static str, &'static [String])> {
    language
        .keys()
        .filter_map(move |key| Some((key.strip_prefix(LINE_PREFIX)?, language.variants(key))))
}
