//! Plays a score into stereo samples, a slice at a time.

use std::f32::consts::TAU;

use super::instrument::{CYCLE, Instrument, Sample};
use super::score::{CHANNELS, Note, Score, Step};
use super::tune::Tune;
use crate::audio::rate::SAMPLE_RATE;

const RATE: f32 = SAMPLE_RATE as f32;
const MIDDLE_C: f32 = 261.63;
/// A slice ends with the row that makes it this long: well under a millisecond's work in a browser.
const SLICE: usize = SAMPLE_RATE as usize / 4;
/// Pitch and loudness are worked out about once in so many frames. A note that is cut off fades
/// over as many.
const BLOCK: usize = 160;
/// Left, right, right, left, as the Amiga has them.
const SIDES: [usize; CHANNELS] = [0, 1, 1, 0];
/// The share of each side that is heard on the other, for the sake of headphones.
const BLEND: f32 = 0.28;
/// The share of each step that the output filter follows. It sets in at about 7 kHz.
const SMOOTHING: f32 = 0.63;
/// What a byte of 1 comes to at full volume.
const GAIN: f32 = 0.4 / 128.0;
/// Quieter than this, a note has ended. It also keeps the filter from slow subnormal numbers.
const FLOOR: f32 = 1e-9;
/// An arpeggio changes its note with each picture of a PAL screen.
const ARPEGGIO_HERTZ: f32 = 50.0;
const VIBRATO_HERTZ: f32 = 6.0;
const VIBRATO_SEMITONES: f32 = 0.3;
/// The seconds over which a vibrato grows, and those of a slide.
const VIBRATO_ONSET: f32 = 0.35;
const SLIDE: f32 = 0.09;
/// The bits after the point in a place within a sample.
const FRACTION: u32 = 14;

/// Left and right.
pub type Stereo = [Vec<f32>; 2];

/// One pass of a tune. Each item is a slice of it, which is empty while instruments are being made.
pub struct Performance {
    score: Score,
    samples: Vec<Sample>,
    channels: [Channel; CHANNELS],
    row: usize,
    rows: usize,
    frames: usize,
    smoothed: [f32; 2],
}

#[derive(Clone, Copy, Default)]
struct Channel {
    next_step: usize,
    /// The row at which that begins.
    next_row: usize,
    note: Note,
    previous_pitch: i16,
    /// Seconds since the note began, and how long it is held.
    age: f32,
    held: f32,
    place: u32,
    gain: f32,
}

impl Performance {
    /// `None` until the tune has arrived in the page.
    pub fn of(tune: Tune) -> Option<Performance> {
        Some(Performance::new(tune.score()?, tune.loops()))
    }

    pub(super) fn new(score: Score, loops: bool) -> Performance {
        let (rows, frames) = (score.rows(), score.frames(loops));
        let (samples, channels, smoothed) = Default::default();
        Performance { score, samples, channels, row: 0, rows, frames, smoothed }
    }

    /// The length of the whole.
    #[allow(dead_code, reason = "only the page asks")]
    pub fn frames(&self) -> usize {
        self.frames
    }

    /// The whole, with left and right taking turns.
    pub fn interleaved(self) -> impl Iterator<Item = f32> {
        self.flat_map(|[left, right]| left.into_iter().zip(right)).flat_map(<[f32; 2]>::from)
    }

    fn start_of(&self, row: usize) -> usize {
        (self.frames as u64 * row as u64 / self.rows as u64) as usize
    }

    fn play_row(&mut self, sides: &mut Stereo) {
        let (start, length) =
            (sides[0].len(), self.start_of(self.row + 1) - self.start_of(self.row));
        sides.iter_mut().for_each(|side| side.resize(start + length, 0.0));
        let blocks = length.div_ceil(BLOCK);
        for (index, channel) in self.channels.iter_mut().enumerate() {
            let steps = &self.score.channels[index];
            if channel.next_row == self.row {
                channel.take(steps[channel.next_step], length as f32 / RATE);
            }
            let Some(played) = channel.note.instrument else { continue };
            let is_cut_off = channel.next_row == self.row + 1
                && steps.get(channel.next_step).is_none_or(|next| next.note.is_some());
            for block in 0..blocks {
                let [from, to] = [block, block + 1].map(|edge| start + length * edge / blocks);
                let volume =
                    if is_cut_off && block + 1 == blocks { 0.0 } else { self.score.volume };
                let out = &mut sides[SIDES[index]][from..to];
                channel.play(&self.score.instruments[played], &self.samples[played], volume, out);
            }
        }
        self.row += 1;
    }

    fn blend_and_smooth(&mut self, [left, right]: &mut Stereo) {
        let [mut smooth_left, mut smooth_right] = self.smoothed;
        let (left, right, mut index) = (&mut left[..], &mut right[..], 0);
        // The page is built for size, and would call a function for each step of an iterator.
        while index < left.len() {
            let shared = (right[index] - left[index]) * BLEND;
            smooth_left += (left[index] + shared + FLOOR - smooth_left) * SMOOTHING;
            smooth_right += (right[index] - shared + FLOOR - smooth_right) * SMOOTHING;
            (left[index], right[index]) = (smooth_left, smooth_right);
            index += 1;
        }
        self.smoothed = [smooth_left, smooth_right];
    }
}

impl Iterator for Performance {
    type Item = Stereo;

    fn next(&mut self) -> Option<Stereo> {
        let mut sides = Stereo::default();
        if let Some(instrument) = self.score.instruments.get(self.samples.len()) {
            self.samples.push(instrument.sample());
            return Some(sides);
        }
        while self.row < self.rows && sides[0].len() < SLICE {
            self.play_row(&mut sides);
        }
        self.blend_and_smooth(&mut sides);
        (!sides[0].is_empty()).then_some(sides)
    }
}

impl Channel {
    /// In a rest the note before dies away.
    fn take(&mut self, step: Step, row_seconds: f32) {
        self.next_step += 1;
        self.next_row += step.rows;
        if let Some(note) = step.note {
            let (previous_pitch, held) = (self.note.pitch, step.rows as f32 * row_seconds);
            *self = Channel { note, previous_pitch, held, age: 0.0, place: 0, gain: 0.0, ..*self };
        }
    }

    /// In semitones above middle C.
    fn pitch(&self) -> f32 {
        let Channel { note, age, .. } = *self;
        let turn = (age * ARPEGGIO_HERTZ) as usize % 3;
        let mut pitch =
            f32::from(note.pitch) + f32::from([0, note.arpeggio[0], note.arpeggio[1]][turn]);
        pitch += f32::from(note.bend) * (age / self.held).min(1.0);
        if note.slides {
            pitch += f32::from(self.previous_pitch - note.pitch) * (1.0 - age / SLIDE).max(0.0);
        }
        if note.has_vibrato {
            let depth = VIBRATO_SEMITONES * (age / VIBRATO_ONSET).min(1.0);
            pitch += depth * (TAU * VIBRATO_HERTZ * age).sin();
        }
        pitch
    }

    /// Adds one block to `out`.
    fn play(&mut self, instrument: &Instrument, sample: &Sample, volume: f32, out: &mut [f32]) {
        let level = |age| GAIN * volume * self.note.volume * instrument.level(age, self.held);
        let is_struck = self.age == 0.0 && instrument.is_drum();
        let mut gain = if is_struck { level(0.0) } else { self.gain };
        let age = self.age + out.len() as f32 / RATE;
        (self.gain, self.age) = (level(age), age);
        if gain.max(self.gain) < FLOOR {
            return;
        }
        let fade = (self.gain - gain) / out.len() as f32;
        let bytes_a_second = MIDDLE_C * CYCLE as f32 * 2.0_f32.powf(self.pitch() / 12.0);
        let stride = (bytes_a_second / RATE * (1 << FRACTION) as f32) as u32;
        let (bytes, mut place, mut index) = (&sample.bytes[..], self.place, 0);
        let (end, looped) = ((bytes.len() as u32) << FRACTION, (sample.looped as u32) << FRACTION);
        while index < out.len() && place < end {
            let at = (place >> FRACTION) as usize;
            let after = if at + 1 < bytes.len() { at + 1 } else { at + 1 - sample.looped.max(1) };
            let (first, second) = (f32::from(bytes[at]), f32::from(bytes[after]));
            let between = (place % (1 << FRACTION)) as f32 / (1 << FRACTION) as f32;
            out[index] += (first + (second - first) * between) * gain;
            gain += fade;
            place += stride;
            if place >= end {
                place -= looped;
            }
            index += 1;
        }
        self.place = place;
    }
}
