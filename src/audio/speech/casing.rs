//! The machine around a voice: its loudspeaker, its motor and the box or room that it rings in.

use std::f32::consts::TAU;

use super::persona::Persona;
use crate::audio::rate::SAMPLE_RATE;

const RATE: f32 = SAMPLE_RATE as f32;
/// Treble is what lies above this many hertz. At full, it is added this many times more.
const TREBLE_HERTZ: f32 = 2000.0;
const TREBLE_LIFT: f32 = 3.0;
/// Far below hearing. It keeps the filters from decaying into subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

/// Lets through what lies below a frequency.
struct LowPass {
    agility: f32,
    level: f32,
}

impl LowPass {
    fn new(hertz: f32) -> LowPass {
        LowPass { agility: 1.0 - (-TAU * hertz / RATE).exp(), level: 0.0 }
    }

    #[inline(always)]
    fn pass(&mut self, sample: f32) -> f32 {
        self.level += (sample + FLOOR - self.level) * self.agility;
        self.level
    }
}

pub struct Casing {
    persona: Persona,
    bass: [LowPass; 2],
    top: [LowPass; 2],
    below_treble: LowPass,
    /// How far the motor is through its beat, from 0 to 1.
    beat: f32,
    /// The sound on its way to the echo, in a ring.
    delayed: Vec<f32>,
    oldest: usize,
}

impl Casing {
    pub fn new(persona: Persona) -> Casing {
        let [bass, top] = persona.band.map(|hertz| [hertz; 2].map(LowPass::new));
        Casing {
            persona,
            bass,
            top,
            below_treble: LowPass::new(TREBLE_HERTZ),
            beat: 0.0,
            delayed: vec![0.0; (persona.echo[0] / 1000.0 * RATE) as usize],
            oldest: 0,
        }
    }

    /// Changes the next stretch of the sound in place.
    pub fn color(&mut self, samples: &mut [f32]) {
        let Persona { band: [low, high], treble, rattle: [hertz, depth], echo, .. } = self.persona;
        if low > 0.0 {
            let [first, second] = &mut self.bass;
            for sample in &mut *samples {
                *sample -= first.pass(*sample);
                *sample -= second.pass(*sample);
            }
        }
        if high > 0.0 {
            let [first, second] = &mut self.top;
            for sample in &mut *samples {
                *sample = second.pass(first.pass(*sample));
            }
        }
        if treble > 0.0 {
            for sample in &mut *samples {
                *sample += (*sample - self.below_treble.pass(*sample)) * treble * TREBLE_LIFT;
            }
        }
        if depth > 0.0 {
            let step = hertz / RATE;
            for sample in &mut *samples {
                self.beat += if self.beat + step < 1.0 { step } else { step - 1.0 };
                *sample *= 1.0 - depth * (2.0 * self.beat - 1.0).abs();
            }
        }
        if !self.delayed.is_empty() {
            for sample in samples {
                *sample += std::mem::replace(&mut self.delayed[self.oldest], *sample) * echo[1];
                self.oldest = (self.oldest + 1) % self.delayed.len();
            }
        }
    }
}
