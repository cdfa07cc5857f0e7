//! What the player has chosen to hear.

use super::cue::Weight;
use crate::audio::Voice;
use crate::records::Settings;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoundSettings {
    pub is_on: bool,
    pub voice: Voice,
    /// From 0 to [`Settings::MAX_VOLUME`].
    pub volume: u8,
    pub language: Language,
}

impl SoundSettings {
    /// The factor for samples. Squaring makes the steps sound about even.
    pub(super) fn gain(self) -> f32 {
        let share = (f32::from(self.volume) / f32::from(Settings::MAX_VOLUME)).min(1.0);
        if self.is_on { share * share } else { 0.0 }
    }

    /// How a line of this weight is voiced, and whether that is heard.
    pub(super) fn voice_for(self, weight: Weight) -> (Voice, bool) {
        let voice = if weight == Weight::Verdict { Voice::Speech } else { self.voice };
        let is_held_back = voice == Voice::Beeps && weight == Weight::Remark;
        (voice, self.gain() > 0.0 && !is_held_back)
    }
}
