//! Who speaks when, and in whose voice: at the Reversi table, in the coach and in Snake Battle.
//!
//! Tell the [`Narrator`] what happens, and call [`Narrator::update`] once at the end of each frame.
//! It never holds up play: a line that has been overtaken is dropped.

mod cue;
mod delivery;
mod mood;
mod narration;
mod occasion;
mod phrasebook;
mod remarks;
mod script;
mod sound_settings;
#[cfg(test)]
mod tests;

pub use cue::{Cue, Side, Weight};
pub use mood::Mood;
pub use narration::Narrator;
#[allow(unused_imports, reason = "the screens are about to show these")]
pub use occasion::Occasion;
pub use sound_settings::SoundSettings;
