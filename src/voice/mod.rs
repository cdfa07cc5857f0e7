//! Text to phonemes to samples, and the game's other sounds.
//!
//! An [`Utterance`] takes a text through these steps: [`reading`] finds the words, [`lexicon`] and
//! [`phonology`] their phonemes, [`timing`] and [`melody`] the prosody. Then either
//! [`articulation`] drives the [`synthesizer`], or [`beeps`] plays the syllables on the [`chip`].
//! A [`Persona`] bends each step to one speaker, and the [`casing`] adds the sound of its machine.

mod accent;
mod articulation;
mod beeps;
mod casing;
mod chip;
mod effects;
mod formants;
mod inventory;
mod lexicon;
mod lines;
mod melody;
mod noise;
mod numbers;
mod persona;
mod phoneme;
mod phonology;
mod rate;
mod reading;
mod resonator;
mod spelling;
mod synthesizer;
mod tables;
#[cfg(test)]
mod tests;
mod timing;
mod utterance;

pub use effects::Effect;
pub use lines::Book;
pub use persona::Persona;
pub use rate::SAMPLE_RATE;
pub use reading::caption;
pub use utterance::{Utterance, Voice};
