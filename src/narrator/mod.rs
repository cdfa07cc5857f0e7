//! Who speaks when: one voice, shared by the Reversi table, the coach and Snake Battle.
//!
//! Tell the [`Narrator`] what happens, and call [`Narrator::update`] once at the end of each frame.
//! It never holds up play: a line that has been overtaken is dropped.

mod cue;
mod mood;
mod phrasebook;
mod remarks;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use cue::{Cue, Side};
pub use mood::Mood;
use phrasebook::Phrasebook;
pub use remarks::cue_after_move;

use crate::engine::ByColor;
use crate::platform::{Channel, Request};
use crate::records::Settings;
use crate::text::Language;
use crate::voice::{self, Effect, SAMPLE_RATE, Utterance, Voice};

/// Seconds between two lines. It also covers a speaker that starts late.
const BREATH: f64 = 0.35;
/// Seconds after one remark begins in which no other is made.
const REMARK_SPACING: f64 = 15.0;
/// Seconds that a caption stays after its line has ended.
const CAPTION_LINGER: f64 = 3.0;
/// The pace of a line that is only captioned.
const SECONDS_PER_LETTER: f64 = 0.06;
/// The samples handed to the oscilloscope: two or three periods of the voice.
const SCOPE_SAMPLES: usize = 1024;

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
    fn gain(self) -> f32 {
        let share = (f32::from(self.volume) / f32::from(Settings::MAX_VOLUME)).min(1.0);
        if self.is_on { share * share } else { 0.0 }
    }

    /// How a line of this weight sounds, if it does.
    fn voice_for(self, weight: Weight) -> Option<Voice> {
        match (self.voice, weight) {
            _ if self.gain() == 0.0 => None,
            (Voice::Speech, _) | (_, Weight::Verdict) => Some(Voice::Speech),
            (Voice::Beeps, Weight::Important) => Some(Voice::Beeps),
            (Voice::Beeps, Weight::Remark) => None,
        }
    }
}

/// How much a line matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// Made only into a silence, and seldom. With Beeps it is only captioned.
    Remark,
    Important,
    /// A final evaluation: spoken even with Beeps.
    Verdict,
}

struct Line {
    text: String,
    weight: Weight,
    /// The cue that asked for it, unless it is free text.
    cue: Option<Cue>,
    moves_outlasted: u8,
}

impl Line {
    /// Counts a move against the line, and tells whether it is still true.
    fn outlasts_move(&mut self) -> bool {
        self.moves_outlasted.checked_sub(1).map(|left| self.moves_outlasted = left).is_some()
    }
}

enum Stage {
    /// Its sound is being made, a slice each frame.
    Preparing(Box<Utterance>),
    /// `samples` is empty if the line is only captioned.
    Delivering { since: f64, until: f64, samples: Vec<f32> },
}

pub struct Narrator {
    settings: SoundSettings,
    phrasebook: Phrasebook,
    /// The time of the last update.
    now: f64,
    current: Option<(Line, Stage)>,
    waiting: VecDeque<Line>,
    next_remark_at: f64,
    requests: Vec<Request>,
}

impl Narrator {
    pub fn new(seed: u64, settings: SoundSettings) -> Narrator {
        Narrator {
            settings,
            phrasebook: Phrasebook::new(seed),
            now: 0.0,
            current: None,
            waiting: VecDeque::new(),
            next_remark_at: f64::NEG_INFINITY,
            requests: Vec::new(),
        }
    }

    /// Takes effect at once: sound off silences everything, and leaves the caption.
    pub fn set_settings(&mut self, settings: SoundSettings) {
        let before = std::mem::replace(&mut self.settings, settings);
        if settings.language != before.language {
            self.hush();
        }
        if settings.gain() == 0.0 && before.gain() > 0.0 {
            self.requests.clear();
            self.requests.extend([Channel::Voice, Channel::Effects].map(Request::Hush));
            match &mut self.current {
                Some((_, Stage::Delivering { samples, .. })) => samples.clear(),
                Some((line, stage)) => *stage = Stage::captioned(line, self.now),
                None => {}
            }
        }
    }

    /// What to call two people, or two computers. An empty name stands for the colour.
    pub fn set_names(&mut self, names: ByColor<String>) {
        self.phrasebook.names = names;
    }

    /// Speaks on an occasion, if the rules allow, and returns the last line chosen: for a verdict,
    /// the comment that follows the score.
    pub fn cue(&mut self, cue: Cue) -> Option<String> {
        let (script, weight) = (cue.script()?, cue.weight());
        if cue.interrupts() {
            self.hush();
        } else if self.is_answering(&cue) || !self.make_room(weight) {
            return None;
        }
        let texts = self.phrasebook.lines(script, self.settings.language);
        let last = texts.last().map(|text| voice::caption(text).to_owned());
        let moves_outlasted = cue.moves_outlasted();
        let line = |text| Line { text, weight, cue: Some(cue.clone()), moves_outlasted };
        self.waiting.extend(texts.into_iter().map(line));
        last
    }

    /// Speaks free text about the present position. Unless it is a mere remark, it takes the place
    /// of whatever was being said.
    pub fn say(&mut self, text: &str, weight: Weight) {
        if weight != Weight::Remark {
            self.hush();
        }
        if self.make_room(weight) {
            let line = Line { text: text.to_owned(), weight, cue: None, moves_outlasted: 0 };
            self.waiting.push_back(line);
        }
    }

    pub fn play(&mut self, effect: &Effect) {
        if self.settings.gain() > 0.0 {
            self.send(Channel::Effects, &effect.samples());
        }
    }

    /// A move was made: drops the lines that it has overtaken. Call it before the move's own cue.
    pub fn position_changed(&mut self) {
        self.waiting.retain_mut(|line| line.outlasts_move());
        if self.current.as_mut().is_some_and(|(line, _)| !line.outlasts_move()) {
            self.cut_off();
        }
    }

    /// Drops every line and the caption: for an undo, a new game or another screen.
    pub fn hush(&mut self) {
        self.waiting.clear();
        self.cut_off();
    }

    /// Moves on to `now`, in seconds on a steady clock, and returns what the speaker should do.
    pub fn update(&mut self, now: f64) -> Vec<Request> {
        self.now = now;
        if now < self.next_remark_at {
            self.waiting.retain(|line| line.weight != Weight::Remark);
        }
        if self.next_change().is_none_or(|at| now >= at) {
            self.current = self.waiting.pop_front().map(|line| self.begin(line));
        }
        self.prepare();
        std::mem::take(&mut self.requests)
    }

    /// The line being said, which stays a little longer for slow readers.
    pub fn caption(&self) -> Option<&str> {
        self.current.as_ref().map(|(line, _)| voice::caption(&line.text))
    }

    /// The samples now sounding, from -1 to 1 at any volume. Empty in silence.
    pub fn scope(&self) -> &[f32] {
        let Some((_, Stage::Delivering { since, samples, .. })) = &self.current else { return &[] };
        let start = ((self.now - since) * f64::from(SAMPLE_RATE)) as usize;
        samples.get(start..).and_then(|rest| rest.get(..SCOPE_SAMPLES)).unwrap_or_default()
    }

    /// Whether a line is being said, aloud or as a caption, or is waiting to be.
    pub fn is_speaking(&self) -> bool {
        !self.waiting.is_empty() || self.is_in_mid_line()
    }

    /// Seconds until the next update is due: zero while the oscilloscope moves, `None` at rest.
    pub fn wake_after(&self) -> Option<f64> {
        let is_busy = matches!(self.current, Some((_, Stage::Preparing(_))))
            || (self.current.is_none() && !self.waiting.is_empty())
            || !self.scope().is_empty()
            || !self.requests.is_empty();
        if is_busy {
            return Some(0.0);
        }
        let next = self.current_end().filter(|&end| end > self.now).or(self.next_change());
        next.map(|at| (at - self.now).max(0.0))
    }

    fn is_in_mid_line(&self) -> bool {
        self.current_end().is_some_and(|end| self.now < end)
    }

    fn current_end(&self) -> Option<f64> {
        self.current.as_ref().map(|(_, stage)| match stage {
            Stage::Preparing(_) => f64::INFINITY,
            Stage::Delivering { until, .. } => *until,
        })
    }

    /// When the current line makes way for the next, or its caption goes.
    fn next_change(&self) -> Option<f64> {
        let pause = if self.waiting.is_empty() { CAPTION_LINGER } else { BREATH };
        self.current_end().map(|end| end + pause)
    }

    /// Whether the same cue is being answered already, as after a double click.
    fn is_answering(&self, cue: &Cue) -> bool {
        let current = self.current.iter().map(|(line, _)| line).filter(|_| self.is_in_mid_line());
        current.chain(&self.waiting).any(|line| line.cue.as_ref() == Some(cue))
    }

    /// Whether a line of this weight may be said. Behind the line whose turn it is, only the newest
    /// one waits.
    fn make_room(&mut self, weight: Weight) -> bool {
        if weight == Weight::Remark {
            return !self.is_speaking();
        }
        self.waiting.truncate(usize::from(!self.is_in_mid_line()));
        true
    }

    fn begin(&mut self, line: Line) -> (Line, Stage) {
        if line.weight == Weight::Remark {
            self.next_remark_at = self.now + REMARK_SPACING;
        }
        let stage = match self.settings.voice_for(line.weight) {
            Some(voice) => {
                let utterance = Utterance::new(&line.text, self.settings.language, voice);
                Stage::Preparing(Box::new(utterance))
            }
            None => Stage::captioned(&line, self.now),
        };
        (line, stage)
    }

    /// Makes a slice of the current line's sound, and plays it once it is whole.
    fn prepare(&mut self) {
        let is_ready = |(_, stage): &mut (Line, Stage)| match stage {
            Stage::Preparing(utterance) => utterance.advance(),
            Stage::Delivering { .. } => false,
        };
        let Some((line, Stage::Preparing(utterance))) = self.current.take_if(is_ready) else {
            return;
        };
        let samples = utterance.finish();
        self.send(Channel::Voice, &samples);
        let until = self.now + samples.len() as f64 / f64::from(SAMPLE_RATE);
        self.current = Some((line, Stage::Delivering { since: self.now, until, samples }));
    }

    fn cut_off(&mut self) {
        if !self.scope().is_empty() {
            self.requests.push(Request::Hush(Channel::Voice));
        }
        self.current = None;
    }

    fn send(&mut self, channel: Channel, samples: &[f32]) {
        if !samples.is_empty() {
            let gain = self.settings.gain();
            let samples = samples.iter().map(|sample| sample * gain).collect();
            self.requests.push(Request::Play { channel, samples });
        }
    }
}

impl Stage {
    fn captioned(line: &Line, now: f64) -> Stage {
        let until = now + line.text.chars().count() as f64 * SECONDS_PER_LETTER;
        Stage::Delivering { since: now, until, samples: Vec::new() }
    }
}
