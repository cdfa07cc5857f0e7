//! A sound chip of the period: one note at a time, added to a track.

use super::noise::Noise;
use super::rate::SAMPLE_RATE;

const RATE: f32 = SAMPLE_RATE as f32;
/// Every note rises and falls over this many samples, so that none clicks.
const EDGE: f32 = 0.001 * RATE;
/// The share of each step that the output filter follows. It takes the edge off square waves, as
/// the Amiga's did at about 4.5 kHz.
const SMOOTHING: f32 = 0.47;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wave {
    /// High for this share of each period.
    Pulse(f32),
    Triangle,
    Saw,
    /// A new random level each period.
    Noise,
}

#[derive(Clone, Copy)]
pub struct Note {
    pub wave: Wave,
    /// Hertz at the start and at the end.
    pub pitch: [f32; 2],
    pub seconds: f32,
    pub level: f32,
    /// How far the note dies away: 0 holds its level, 1 falls to nothing.
    pub decay: f32,
}

#[derive(Default)]
pub struct Track {
    pub samples: Vec<f32>,
}

impl Track {
    /// Mixes in `note`, starting `at` seconds into the track.
    pub fn add(&mut self, at: f32, note: Note) {
        let start = (at * RATE) as usize;
        let length = (note.seconds * RATE) as usize;
        self.samples.resize(self.samples.len().max(start + length), 0.0);

        let mut noise = Noise::new();
        let (mut phase, mut held, mut smoothed) = (0.0, 0.0, 0.0);
        for (index, sample) in self.samples[start..start + length].iter_mut().enumerate() {
            let progress = index as f32 / length as f32;
            phase += (note.pitch[0] + (note.pitch[1] - note.pitch[0]) * progress) / RATE;
            if phase >= 1.0 {
                phase -= 1.0;
                held = noise.sample();
            }
            let raw = match note.wave {
                Wave::Pulse(duty) if phase < duty => 1.0 - duty,
                Wave::Pulse(duty) => -duty,
                Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
                Wave::Saw => phase - 0.5,
                Wave::Noise => held,
            };
            smoothed += (raw - smoothed) * SMOOTHING;
            let edges = (index.min(length - 1 - index) as f32 / EDGE).min(1.0);
            let remaining = 1.0 - note.decay * progress;
            *sample += smoothed * note.level * edges * remaining * remaining;
        }
    }
}
