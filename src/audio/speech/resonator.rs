//! The second-order filters that the vocal tract is made of.

use std::f32::consts::{PI, TAU};

/// Samples a second inside the synthesizer: about the Amiga narrator's, and half the output's.
pub const RATE: f32 = crate::audio::rate::SAMPLE_RATE as f32 / 2.0;

/// A pair of poles, or of zeros, and the last two samples that it remembers.
#[derive(Clone, Copy, Default)]
pub struct Resonator {
    gain: f32,
    feedback: [f32; 2],
    past: [f32; 2],
}

impl Resonator {
    /// Tunes it to pass low frequencies unchanged, as a formant in a cascade has to.
    pub fn tune(&mut self, hertz: f32, bandwidth: f32) {
        let radius = (-PI * bandwidth / RATE).exp();
        self.feedback = [2.0 * radius * (TAU * hertz / RATE).cos(), -radius * radius];
        self.gain = 1.0 - self.feedback[0] - self.feedback[1];
    }

    /// Tunes it to keep the power of white noise that has been differenced over two samples.
    pub fn tune_for_noise(&mut self, hertz: f32, bandwidth: f32) {
        self.tune(hertz, bandwidth);
        self.gain = ((1.0 + self.feedback[1]) / 2.0).sqrt();
    }

    #[inline(always)]
    pub fn resonate(&mut self, input: f32) -> f32 {
        let output =
            self.gain * input + self.feedback[1] * self.past[1] + self.feedback[0] * self.past[0];
        self.past = [output, self.past[0]];
        output
    }

    /// The inverse of [`Resonator::resonate`]: a notch in place of the peak.
    #[inline(always)]
    pub fn cancel(&mut self, input: f32) -> f32 {
        let output = input - self.feedback[0] * self.past[0] - self.feedback[1] * self.past[1];
        self.past = [input, self.past[0]];
        output / self.gain
    }
}
