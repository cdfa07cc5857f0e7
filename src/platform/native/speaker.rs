//! Plays samples through quad-snd. The device is opened for the first sound, and not before.

use std::io::Cursor;
use std::panic::catch_unwind;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use hound::{SampleFormat, WavSpec, WavWriter};
use quad_snd::{AudioContext, PlaySoundParams, Sound};

use super::panics;
use crate::platform::Channel;
use crate::voice::SAMPLE_RATE;

/// The time within which a missing device makes itself known.
const START_TIME: Duration = Duration::from_secs(1);

const FORMAT: WavSpec = WavSpec {
    channels: 1,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 32,
    sample_format: SampleFormat::Float,
};

#[derive(Default)]
pub struct Speaker {
    device: Option<Device>,
    /// quad-snd reports a missing or lost device by a panic in its thread.
    complaints: Option<Receiver<String>>,
}

struct Device {
    context: AudioContext,
    opened: Instant,
    voice: Option<Sound>,
    effects: Option<Sound>,
}

impl Speaker {
    pub fn play(&mut self, channel: Channel, samples: &[f32]) {
        if self.complaints.is_none() {
            self.open();
        }
        if let Some(device) = &mut self.device {
            let sound = Sound::load(&device.context, &wav(samples));
            sound.play(&device.context, PlaySoundParams::default());
            device.replace(channel, Some(sound));
        }
    }

    pub fn hush(&mut self, channel: Channel) {
        if let Some(device) = &mut self.device {
            device.replace(channel, None);
        }
    }

    pub fn is_starting(&self) -> bool {
        self.device.as_ref().is_some_and(|device| device.opened.elapsed() < START_TIME)
    }

    /// True once, after which the speaker stays silent.
    pub fn has_just_failed(&mut self) -> bool {
        let has_failed = self.complaints.iter().flat_map(Receiver::try_iter).count() > 0;
        if has_failed {
            self.device = None;
        }
        has_failed
    }

    fn open(&mut self) {
        let (sender, complaints) = channel();
        panics::divert("quad-snd", sender);
        self.complaints = Some(complaints);
        self.device = catch_unwind(AudioContext::new).ok().map(|context| Device {
            context,
            opened: Instant::now(),
            voice: None,
            effects: None,
        });
    }
}

impl Device {
    /// Deleting the sound before it both stops it and frees its samples.
    fn replace(&mut self, channel: Channel, sound: Option<Sound>) {
        let slot = match channel {
            Channel::Voice => &mut self.voice,
            Channel::Effects => &mut self.effects,
        };
        if let Some(old) = std::mem::replace(slot, sound) {
            old.delete(&self.context);
        }
    }
}

/// quad-snd takes only whole files.
fn wav(samples: &[f32]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let written = WavWriter::new(&mut file, FORMAT).and_then(|mut writer| {
        samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
        writer.finalize()
    });
    written.expect("writing to memory cannot fail");
    file.into_inner()
}
