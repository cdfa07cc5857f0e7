//! One line on its way out: its sound being made, and then sounding.

use crate::audio::{SAMPLE_RATE, Utterance};

/// The pace of a line that is only captioned.
const SECONDS_PER_LETTER: f64 = 0.06;
/// The samples that count as sounding now: two or three periods of the voice.
const WINDOW: usize = 1024;
/// The root mean square of a stressed vowel, at which a mouth is wide open.
const WIDE_OPEN: f32 = 0.14;

pub struct Delivery {
    /// A line that is not heard may still be voiced, so that a mouth can move with it.
    pub is_heard: bool,
    /// Until the sound is whole.
    utterance: Option<Box<Utterance>>,
    samples: Vec<f32>,
    since: f64,
    /// Infinite until the sound is whole.
    pub until: f64,
}

impl Delivery {
    pub fn voiced(utterance: Utterance, is_heard: bool) -> Delivery {
        let utterance = Some(Box::new(utterance));
        Delivery { is_heard, utterance, samples: Vec::new(), since: 0.0, until: f64::INFINITY }
    }

    pub fn captioned(text: &str, now: f64) -> Delivery {
        let until = now + text.chars().count() as f64 * SECONDS_PER_LETTER;
        Delivery { is_heard: false, utterance: None, samples: Vec::new(), since: now, until }
    }

    /// Makes a slice of the sound. Returns it when it has become whole, if it is to be heard.
    pub fn prepare(&mut self, now: f64) -> Option<&[f32]> {
        self.samples = self.utterance.take_if(|utterance| utterance.advance())?.finish();
        (self.since, self.until) = (now, now + self.samples.len() as f64 / f64::from(SAMPLE_RATE));
        self.is_heard.then_some(&self.samples)
    }

    /// Whether the next frame has work to do, or something else to show.
    pub fn is_moving(&self, now: f64) -> bool {
        self.utterance.is_some() || !self.window(now).is_empty()
    }

    /// The samples that are due now, heard or not.
    pub fn window(&self, now: f64) -> &[f32] {
        let start = ((now - self.since) * f64::from(SAMPLE_RATE)) as usize;
        self.samples.get(start..).and_then(|rest| rest.get(..WINDOW)).unwrap_or_default()
    }

    pub fn mouth(&self, now: f64) -> f32 {
        let power: f32 = self.window(now).iter().map(|sample| sample * sample).sum();
        ((power / WINDOW as f32).sqrt() / WIDE_OPEN).min(1.0)
    }
}
