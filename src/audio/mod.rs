//! Text to phonemes to samples, and the game's other sounds.
//!
//! An [`Utterance`] takes a text through these steps: [`reading`] finds the words, [`lexicon`] and
//! [`phonology`] their phonemes, [`timing`] and [`melody`] the prosody. Then either
//! [`articulation`] drives the [`synthesizer`], or [`beeps`] plays the syllables on the [`chip`].
//! A [`Persona`] bends each step to one speaker, and the [`casing`] adds the sound of its machine.

mod chip;
mod effects;
mod music;
mod noise;
mod rate;
mod snake_effects;
mod speech;
#[cfg(test)]
mod tests;
mod words;

pub use effects::Effect;
pub use music::performance::Performance;
pub use music::tune::{Fanfare, Tune};
pub use rate::SAMPLE_RATE;
pub use snake_effects::SnakeEffect;
pub use speech::lines::Book;
pub use speech::persona::Persona;
pub use speech::utterance::{Utterance, Voice};
pub use words::reading::caption;
