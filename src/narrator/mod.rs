//! Who speaks when, in whose voice, and to which tune: at the Reversi table, in the coach and in Snake Battle.
//!
//! Tell the [`Narrator`] what happens, and call [`Narrator::update`] once at the end of each frame.
//! It never holds up play: a line that has been overtaken is dropped.

mod conversation;
mod cue;
mod delivery;
mod jukebox;
mod last_line;
mod line;
mod memory;
mod mood;
mod narration;
mod observation;
mod occasion;
mod phrasebook;
mod remarks;
mod script;
mod side;
mod sound_settings;
#[cfg(test)]
mod tests;

pub use cue::{Cue, Weight};
pub use last_line::last_line;
pub use memory::Memory;
pub use mood::Mood;
pub use narration::Narrator;
pub use occasion::Occasion;
pub use side::Side;
pub use sound_settings::SoundSettings;
