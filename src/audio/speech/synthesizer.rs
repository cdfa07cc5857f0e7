//! A formant synthesizer of the kind Dennis Klatt described in 1980.
//!
//! The voice and the breath pass through resonators in cascade, with a nasal pole and zero. Hiss
//! and bursts pass through resonators in parallel, each with a level of its own.
//!
//! What runs for every sample is always inlined, because the browser build is optimised for size.

use std::array;

use super::persona::Persona;
use super::resonator::{RATE, Resonator};
use crate::audio::noise::Noise;
use crate::audio::words::phoneme::Formants;

const FRAME_SAMPLES: usize = 110;
/// Very nearly five.
pub const FRAME_MILLISECONDS: f32 = FRAME_SAMPLES as f32 * 1000.0 / RATE;

/// The levels that make an amplitude of 1 in a frame as loud as a stressed vowel.
const VOICE_LEVEL: f32 = 0.2;
const BREATH_LEVEL: f32 = 0.2;
const HISS_LEVEL: f32 = 0.25;
/// Far below hearing. It keeps the filters from decaying into subnormal numbers, which are slow.
const NOISE_FLOOR: f32 = 1e-9;

/// The share of each period in which the vocal cords are apart.
const OPEN_QUOTIENT: f32 = 0.5;
/// The pole of the low-pass filter on the voice, when clear and when fully muffled.
const VOICE_POLES: [f32; 2] = [0.0, 0.9];
const BREATH_POLE: f32 = 0.6;
/// The share of the last sample that is added to unfiltered hiss, to dull it a little.
const FLAT_HISS_TILT: f32 = 0.3;
/// Hiss reaches its level in a third of a frame, as a burst has to.
const HISS_AGILITY: f32 = 3.0;

/// Hertz and bandwidth of the resonances that do not move.
const HIGH_FORMANTS: [[f32; 2]; 4] =
    [[4250.0, 300.0], [5200.0, 450.0], [6100.0, 600.0], [7000.0, 800.0]];
const NASAL_POLE: [f32; 2] = [255.0, 85.0];
const HIGH_HISS: [[f32; 2]; 2] = [[4800.0, 900.0], [6800.0, 1800.0]];
/// The fourth formant keeps out of the third's way.
const FOURTH_BASE: f32 = 2650.0;
const FOURTH_PER_THIRD: f32 = 0.3;
const FOURTH_BANDWIDTH: f32 = 230.0;
/// The bandwidths of hiss at the second, third and fourth formant.
const HISS_BANDWIDTHS: [f32; 3] = [220.0, 350.0, 500.0];

/// One side of the half-band filter that doubles the sample rate, from the middle outward.
const HALF_BAND: [f32; 4] = [0.6105, -0.1448, 0.0411, -0.0068];
const HISTORY: usize = 2 * HALF_BAND.len() - 1;

/// The state of the vocal tract for one frame. Levels are amplitudes.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// Hertz.
    pub pitch: f32,
    pub voicing: f32,
    /// From 0 for an open mouth to 1 for a voice heard through the cheeks.
    pub muffling: f32,
    pub aspiration: f32,
    pub formants: Formants,
    pub bandwidths: [f32; 3],
    /// From 0, where the nasal zero hides the nasal pole, to 1, where it hides the first formant.
    pub nasality: f32,
    /// The bands of [`NoiseLevels`](crate::audio::words::phoneme::NoiseLevels).
    pub hiss: [f32; 6],
}

impl Frame {
    pub const SILENT: Frame = Frame {
        pitch: 100.0,
        voicing: 0.0,
        muffling: 0.0,
        aspiration: 0.0,
        formants: [500.0, 1500.0, 2500.0],
        bandwidths: [100.0, 150.0, 200.0],
        nasality: 0.0,
        hiss: [0.0; 6],
    };

    /// The same shape with no sound going in.
    pub fn silenced(self) -> Frame {
        Frame { voicing: 0.0, aspiration: 0.0, hiss: [0.0; 6], ..self }
    }
}

type Block = [f32; FRAME_SAMPLES];

pub struct Synthesizer {
    /// A factor on every resonance.
    scale: f32,
    open_quotient: f32,
    volume: f32,
    previous: Frame,
    noise: Noise,
    /// How far the vocal cords are through their period, from 0 to 1.
    phase: f32,
    voice: f32,
    breath: f32,
    nasal_zero: Resonator,
    nasal_pole: Resonator,
    cascade: [Resonator; 8],
    parallel: [Resonator; 5],
    past_hiss: [f32; 2],
    history: [f32; HISTORY],
}

impl Synthesizer {
    pub fn new(persona: &Persona) -> Synthesizer {
        let scale = persona.size.recip();
        let mut synthesizer = Synthesizer {
            scale,
            open_quotient: OPEN_QUOTIENT * (1.0 + persona.softness),
            volume: persona.volume,
            previous: Frame::SILENT,
            noise: Noise::new(),
            phase: 0.0,
            voice: 0.0,
            breath: 0.0,
            nasal_zero: Resonator::default(),
            nasal_pole: Resonator::default(),
            cascade: Default::default(),
            parallel: Default::default(),
            past_hiss: [0.0; 2],
            history: [0.0; HISTORY],
        };
        synthesizer.nasal_pole.tune(NASAL_POLE[0] * scale, NASAL_POLE[1]);
        for (resonator, [hertz, width]) in synthesizer.cascade[4..].iter_mut().zip(HIGH_FORMANTS) {
            resonator.tune(hertz * scale, width * scale);
        }
        for (resonator, [hertz, width]) in synthesizer.parallel[3..].iter_mut().zip(HIGH_HISS) {
            resonator.tune_for_noise(hertz * scale.sqrt(), width);
        }
        synthesizer
    }

    /// Appends the samples of one frame, at the output rate.
    pub fn render(&mut self, frame: &Frame, samples: &mut Vec<f32>) {
        self.tune(frame);
        let mut block = self.source(frame);
        for sample in &mut block {
            let nasal = self.nasal_pole.resonate(self.nasal_zero.cancel(*sample));
            *sample =
                self.cascade.iter_mut().rfold(nasal, |sound, formant| formant.resonate(sound));
        }
        if frame.hiss.iter().chain(&self.previous.hiss).any(|&level| level > 0.0) {
            self.add_hiss(frame, &mut block);
        }
        block.iter_mut().for_each(|sample| *sample *= self.volume);
        self.upsample(&block, samples);
        self.previous = *frame;
    }

    fn tune(&mut self, frame: &Frame) {
        let [first, second, third] = frame.formants.map(|hertz| hertz * self.scale);
        let Frame { bandwidths, nasality, .. } = *frame;
        let fourth = FOURTH_BASE * self.scale + FOURTH_PER_THIRD * third;
        for (n, hertz) in [first, second, third].into_iter().enumerate() {
            self.cascade[n].tune(hertz, bandwidths[n]);
        }
        self.cascade[3].tune(fourth, FOURTH_BANDWIDTH);
        for (n, hertz) in [second, third, fourth].into_iter().enumerate() {
            self.parallel[n].tune_for_noise(hertz, HISS_BANDWIDTHS[n]);
        }
        let [hertz, width] = [NASAL_POLE[0] * self.scale, NASAL_POLE[1]];
        self.nasal_zero.tune(mix(hertz, first, nasality), mix(width, bandwidths[0], nasality));
    }

    /// The voice and the breath. Levels glide from the last frame's, so that none steps.
    fn source(&mut self, frame: &Frame) -> Block {
        let step = frame.pitch / RATE;
        let pole = mix(VOICE_POLES[0], VOICE_POLES[1], frame.muffling.sqrt());
        array::from_fn(|index| {
            let progress = index as f32 / FRAME_SAMPLES as f32;
            self.phase += if self.phase + step < 1.0 { step } else { step - 1.0 };
            let voicing = mix(self.previous.voicing, frame.voicing, progress) * VOICE_LEVEL;
            let pulse = glottal_pulse(self.phase, step, self.open_quotient) * voicing + NOISE_FLOOR;
            self.voice = mix(pulse, self.voice, pole);
            self.breath = mix(self.noise.sample(), self.breath, BREATH_POLE);
            let aspiration = mix(self.previous.aspiration, frame.aspiration, progress);
            self.voice + self.breath * (aspiration * BREATH_LEVEL + NOISE_FLOOR)
        })
    }

    fn add_hiss(&mut self, frame: &Frame, block: &mut Block) {
        for (index, sample) in block.iter_mut().enumerate() {
            let progress = (HISS_AGILITY * index as f32 / FRAME_SAMPLES as f32).min(1.0);
            let level = |band: usize| mix(self.previous.hiss[band], frame.hiss[band], progress);
            let white = self.noise.sample() * HISS_LEVEL;
            let differenced = white - self.past_hiss[1];
            let mut hiss =
                (white + self.past_hiss[0] * FLAT_HISS_TILT) * level(self.parallel.len());
            self.past_hiss = [white, self.past_hiss[0]];
            for (band, resonator) in self.parallel.iter_mut().enumerate() {
                // Alternating signs keep neighbouring bands from cancelling between their peaks.
                hiss = resonator.resonate(differenced) * level(band) - hiss;
            }
            *sample += hiss;
        }
    }

    fn upsample(&mut self, block: &Block, samples: &mut Vec<f32>) {
        let mut joined = [0.0; HISTORY + FRAME_SAMPLES];
        joined[..HISTORY].copy_from_slice(&self.history);
        joined[HISTORY..].copy_from_slice(block);
        self.history.copy_from_slice(&joined[FRAME_SAMPLES..]);
        for window in joined.array_windows::<{ HISTORY + 1 }>() {
            let middle = HALF_BAND.len() - 1;
            let tap = |n: usize| HALF_BAND[n] * (window[middle - n] + window[middle + 1 + n]);
            samples.extend_from_slice(&[window[middle], tap(0) + tap(1) + tap(2) + tap(3)]);
        }
    }
}

#[inline(always)]
fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// The change in the flow of air at `phase`: it swells, and is cut off as the cords snap shut.
/// The snap is spread over the two nearest samples, or it would jitter between them.
#[inline(always)]
fn glottal_pulse(phase: f32, step: f32, open_quotient: f32) -> f32 {
    let opening = phase / open_quotient;
    let since_snap = (phase - open_quotient) / step;
    let rounding = (1.0 - since_snap.abs()).max(0.0).powi(2) / 2.0;
    if since_snap < 0.0 { opening * (2.0 - 3.0 * opening) + rounding } else { -rounding }
}
