//! Phonemes to samples, in the voice of one speaker.

pub(super) mod articulation;
pub(super) mod beeps;
pub(super) mod casing;
pub(super) mod formants;
pub(super) mod lines;
pub(super) mod melody;
pub(super) mod persona;
pub(super) mod resonator;
pub(super) mod synthesizer;
pub(super) mod timing;
pub(super) mod utterance;
