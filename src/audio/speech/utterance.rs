//! A text on its way to samples.

use std::vec;

use nanoserde::{DeRon, SerRon};

use super::casing::Casing;
use super::persona::Persona;
use super::synthesizer::{FRAME_MILLISECONDS, Frame, Synthesizer};
use super::{articulation, beeps, melody, timing};
use crate::audio::rate::SAMPLE_RATE;
use crate::audio::words::lexicon::Lexicon;
use crate::audio::words::phonology;
use crate::audio::words::reading::{self, Phrase};
use crate::text::Language;

/// The samples made at a time: half a second, which is about a millisecond's work in a browser.
const SLICE: usize = SAMPLE_RATE as usize / 2;
/// The silence before the first word, without which a listener misses it. Music ducks in this time.
const LEAD_IN: usize = SAMPLE_RATE as usize / 8;
/// The milliseconds in which the last sound rings out.
const TAIL: f32 = 40.0;
/// A sound that would peak above this is turned down as a whole. The rest of the range is left for
/// an effect that sounds with it.
pub(crate) const CEILING: f32 = 0.65;

/// How the computer talks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub enum Voice {
    #[default]
    Speech,
    Beeps,
}

/// The sound can be made a slice at a time, so that no frame of the game has to wait for it.
pub struct Utterance {
    language: Language,
    voice: Voice,
    persona: Persona,
    phrases: vec::IntoIter<Phrase>,
    /// What is left of the phrase being spoken.
    frames: vec::IntoIter<Frame>,
    synthesizer: Synthesizer,
    casing: Casing,
    samples: Vec<f32>,
    peak: f32,
}

impl Utterance {
    pub fn new(text: &str, language: Language, voice: Voice, persona: Persona) -> Utterance {
        Utterance {
            language,
            voice,
            persona,
            phrases: reading::phrases(text, language).into_iter(),
            frames: vec::IntoIter::default(),
            synthesizer: Synthesizer::new(&persona),
            casing: Casing::new(persona),
            samples: Vec::new(),
            peak: 0.0,
        }
    }

    /// About how long the words take to say, found without making a sound.
    pub fn seconds(&self) -> f32 {
        let of_phrase = |phrase: &Phrase| {
            let spoken: f32 = self.segments(phrase).iter().map(|it| it.milliseconds).sum();
            spoken + timing::pause(phrase.ending) / self.persona.pace
        };
        self.phrases.as_slice().iter().map(of_phrase).sum::<f32>() / 1000.0
    }

    /// Makes another slice of the sound, and tells whether it is now complete.
    pub fn advance(&mut self) -> bool {
        let start = self.samples.len();
        while self.samples.len() - start < SLICE {
            if let Some(frame) = self.frames.next() {
                self.synthesizer.render(&frame, &mut self.samples);
            } else if let Some(phrase) = self.phrases.next() {
                self.begin(&phrase);
            } else {
                break;
            }
        }
        self.casing.color(&mut self.samples[start..]);
        self.peak = self.samples[start..].iter().fold(self.peak, |peak, one| peak.max(one.abs()));
        self.frames.len() == 0 && self.phrases.len() == 0
    }

    /// The whole sound. It is empty if the text has nothing to pronounce.
    pub fn finish(mut self) -> Vec<f32> {
        while !self.advance() {}
        if self.peak > CEILING {
            let gain = CEILING / self.peak;
            self.samples.iter_mut().for_each(|sample| *sample *= gain);
        }
        self.samples
    }

    fn segments(&self, phrase: &Phrase) -> Vec<timing::Segment> {
        let lexicon = Lexicon::of(self.language);
        let mut words: Vec<_> = phrase.words.iter().map(|word| lexicon.pronounce(word)).collect();
        phonology::connect(&mut words, self.language);
        timing::segments(&words, phrase.ending, self.language, self.persona.pace)
    }

    fn begin(&mut self, phrase: &Phrase) {
        let segments = self.segments(phrase);
        let syllables = melody::syllables(&segments, phrase.ending);
        let pause = match self.phrases.len() {
            0 => TAIL + self.persona.echo[0],
            _ => timing::pause(phrase.ending) / self.persona.pace,
        };

        if self.samples.is_empty() {
            self.samples.resize(LEAD_IN, 0.0);
        }
        match self.voice {
            Voice::Speech => {
                let mut frames = articulation::frames(&segments, &syllables, &self.persona);
                let silence = frames.last().map_or(Frame::SILENT, |last| last.silenced());
                frames.resize(frames.len() + (pause / FRAME_MILLISECONDS) as usize, silence);
                self.frames = frames.into_iter();
            }
            Voice::Beeps => {
                self.samples.extend(beeps::render(&segments, &syllables, &self.persona));
                let silence = (pause / 1000.0 * SAMPLE_RATE as f32) as usize;
                self.samples.resize(self.samples.len() + silence, 0.0);
            }
        }
    }
}
