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
    pub music_volume: u8,
    pub language: Language,
}

impl SoundSettings {
    /// The factor for samples.
    pub(super) fn gain(self) -> f32 {
        if self.is_on { gain_at(self.volume) } else { 0.0 }
    }

    pub(super) fn music_gain(self) -> f32 {
        self.gain() * gain_at(self.music_volume)
    }

    /// How a line of this weight is voiced, and whether that is heard.
    pub(super) fn voice_for(self, weight: Weight) -> (Voice, bool) {
        let voice = if weight == Weight::Verdict { Voice::Speech } else { self.voice };
        let is_held_back = voice == Voice::Beeps && weight == Weight::Remark;
        (voice, self.gain() > 0.0 && !is_held_back)
    }
}

/// Squaring makes the steps sound about even.
fn gain_at(volume: u8) -> f32 {
    let share = (f32::from(volume) / f32::from(Settings::MAX_VOLUME)).min(1.0);
    share * share
}
