//! Written text to phonemes.

pub(super) mod accent;
pub(super) mod inventory;
pub(super) mod lexicon;
pub(super) mod numbers;
pub(super) mod phoneme;
pub(super) mod phonology;
pub(super) mod reading;
pub(super) mod spelling;
pub(super) mod tables;
