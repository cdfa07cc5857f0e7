//! A row of `assets/music/instruments.txt`, and the 8-bit sample that it describes.

use std::f32::consts::TAU;

use crate::audio::noise::Noise;

/// The bytes in one period of a sample.
pub const CYCLE: usize = 64;
/// The bytes a second of a sample that is played as middle C.
const DRUM_RATE: f32 = 261.63 * CYCLE as f32;
/// The bytes over which a drum sets in, so that a tune begins without a step.
const DRUM_ONSET: f32 = 8.0;

/// A value at the start of the sample, and the one that it moves to.
type Sweep = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wave {
    /// High for this share of a period.
    Pulse(Sweep),
    Saw,
    /// Two saws, of which the softer gains a period on the other over the sample.
    TwoSaws,
    /// A sine whose phase another one bends: its frequency as a multiple, and the bend in radians.
    Fm(f32, Sweep),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instrument {
    wave: Wave,
    cycles: usize,
    /// The harmonic above which the sound is damped.
    tone: Option<Sweep>,
    /// The share of noise.
    noise: Sweep,
    /// A drum's hertz.
    drop: Option<Sweep>,
    /// Whether the sweeps go there and back, so that the whole sample loops.
    is_round: bool,
    /// Seconds.
    attack: f32,
    decay: f32,
    release: f32,
    sustain: f32,
    volume: f32,
}

pub struct Sample {
    pub bytes: Vec<i8>,
    /// So many bytes at the end repeat. A drum has none.
    pub looped: usize,
}

impl Instrument {
    const PLAIN: Instrument = Instrument {
        wave: Wave::Fm(1.0, [0.0; 2]),
        cycles: 2,
        tone: None,
        noise: [0.0; 2],
        drop: None,
        is_round: false,
        attack: 0.0,
        decay: 1.0,
        release: 0.03,
        sustain: 1.0,
        volume: 1.0,
    };

    pub fn read(settings: &str) -> Option<Instrument> {
        let mut instrument = Instrument::PLAIN;
        settings.split_ascii_whitespace().try_for_each(|setting| instrument.set(setting))?;
        Some(instrument)
    }

    fn set(&mut self, setting: &str) -> Option<()> {
        let (name, values) = setting.split_once('=').unwrap_or((setting, ""));
        let number = |index| values.split(',').nth(index)?.parse::<i16>().ok().map(f32::from);
        let percent = |index| Some(number(index)? / 100.0);
        match name {
            "pulse" => self.wave = Wave::Pulse([percent(0)?, percent(1)?]),
            "saw" => self.wave = Wave::Saw,
            "saws" => self.wave = Wave::TwoSaws,
            "fm" => self.wave = Wave::Fm(number(0)?, [percent(1)?, percent(2)?]),
            "cycles" => self.cycles = number(0).filter(|&cycles| cycles >= 2.0)? as usize,
            "tone" => self.tone = Some([number(0)?, number(1)?]),
            "noise" => self.noise = [percent(0)?, percent(1)?],
            "drop" => self.drop = Some([number(0)?, number(1)?]),
            "round" => self.is_round = true,
            "envelope" => {
                [self.attack, self.decay, self.release] =
                    [number(0)?, number(1)?, number(3)?].map(|time| time / 1000.0);
                self.sustain = percent(2)?;
            }
            "volume" => self.volume = percent(0)?,
            _ => return None,
        }
        Some(())
    }

    pub fn is_drum(&self) -> bool {
        self.drop.is_some()
    }

    /// The loudness `age` seconds into a note that is let go after `held` seconds.
    pub fn level(&self, age: f32, held: f32) -> f32 {
        let rise = if age < self.attack { age / self.attack } else { 1.0 };
        let fall = self.sustain + (1.0 - self.sustain) * (-age / self.decay).exp();
        let release = if age > held { ((held - age) / self.release).exp() } else { 1.0 };
        self.volume * rise * fall * release
    }

    pub fn sample(&self) -> Sample {
        let length = self.cycles * CYCLE;
        let (mut noise, mut drum_phase, mut damped) = (Noise::new(), 0.0_f32, [0.0_f32; 2]);
        let mut wave = Vec::with_capacity(length);
        // A loop must not hear the filter set in, so that is run in on a period before the start.
        let run_in = if self.is_drum() { 0 } else { CYCLE as i32 };
        for index in -run_in..length as i32 {
            let time = index as f32 / length as f32;
            let progress = self.progress(time.max(0.0));
            let now = |[from, to]: Sweep| from + (to - from) * progress;
            let phase = match self.drop {
                Some(hertz) => {
                    drum_phase += now(hertz) / DRUM_RATE;
                    drum_phase.fract()
                }
                None => (index + run_in) as f32 % CYCLE as f32 / CYCLE as f32,
            };
            let pure = match self.wave {
                // The edge moves by less than a byte at a time.
                Wave::Pulse(duty) => {
                    ((now(duty) - phase) * CYCLE as f32).clamp(0.0, 1.0) - now(duty)
                }
                Wave::Saw => saw(phase),
                Wave::TwoSaws => saw(phase) + 0.55 * saw((phase + time + 1.25).fract()),
                Wave::Fm(ratio, bend) => {
                    (TAU * phase + now(bend) * (TAU * ratio * phase).sin()).sin()
                }
            };
            let mut value = pure + (noise.sample() - pure) * now(self.noise);
            if let Some(tone) = self.tone {
                let turn = TAU * now(tone) / CYCLE as f32;
                for stage in &mut damped {
                    *stage += (value - *stage) * turn / (1.0 + turn);
                    value = *stage;
                }
            }
            let onset = if self.is_drum() { (index as f32 / DRUM_ONSET).min(1.0) } else { 1.0 };
            wave.extend((index >= 0).then_some(value * onset));
        }
        let scale = f32::from(i8::MAX) / wave.iter().fold(0.0, |peak, it| it.abs().max(peak));
        let looped = match (self.is_drum(), self.is_round) {
            (true, _) => 0,
            (false, true) => length,
            (false, false) => CYCLE,
        };
        Sample { bytes: wave.iter().map(|value| (value * scale).round() as i8).collect(), looped }
    }

    /// How far the sweeps have come at this share of the sample. Most of the way is gone early, as
    /// with anything that is struck.
    fn progress(&self, time: f32) -> f32 {
        let left = 1.0 - time;
        if self.is_round { 1.0 - (left - time).abs() } else { 1.0 - left * left * left * left }
    }
}

/// Its fall takes the time of one byte, wherever between two bytes it comes.
fn saw(phase: f32) -> f32 {
    let fall = 1.0 / CYCLE as f32;
    if phase < fall { 0.5 - phase / fall } else { (phase - fall) / (1.0 - fall) - 0.5 }
}
