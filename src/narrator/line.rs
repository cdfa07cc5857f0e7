//! A line that waits its turn, or is being said.

use super::cue::{Cue, Weight};
use super::delivery::Delivery;
use super::phrasebook::Wording;
use super::sound_settings::SoundSettings;
use crate::audio::{Persona, Utterance};
use crate::engine::Level;

pub struct Line {
    pub wording: Wording,
    /// `None` for the plain narrator.
    pub speaker: Option<Level>,
    /// The coach speaks in place of the plain narrator.
    pub is_coaching: bool,
    pub weight: Weight,
    /// The cue that asked for it, unless it is free text.
    pub cue: Option<Cue>,
    pub moves_outlasted: u8,
}

impl Line {
    /// Counts a move against the line, and tells whether it is still true.
    pub fn outlasts_move(&mut self) -> bool {
        self.moves_outlasted.checked_sub(1).map(|left| self.moves_outlasted = left).is_some()
    }

    /// What has been said before is only shown, unless it is a verdict.
    pub fn deliver(&self, settings: SoundSettings, now: f64) -> Delivery {
        let Wording { text, is_repeated, .. } = &self.wording;
        let (voice, is_heard) = settings.voice_for(self.weight);
        let has_mouth = self.speaker.is_some() || self.is_coaching;
        if (*is_repeated && self.weight != Weight::Verdict) || !(is_heard || has_mouth) {
            return Delivery::captioned(text, now);
        }
        let persona = if self.is_coaching { Persona::coach() } else { Persona::of(self.speaker) };
        Delivery::voiced(Utterance::new(text, settings.language, voice, persona), is_heard)
    }
}
