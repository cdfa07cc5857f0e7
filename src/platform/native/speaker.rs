//! Plays samples through quad-snd. The device is opened for the first sound, and not before.

use std::io::Cursor;
use std::panic::catch_unwind;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use hound::{SampleFormat, WavSpec, WavWriter};
use quad_snd::{AudioContext, PlaySoundParams, Sound};

use super::panics;
use crate::audio::SAMPLE_RATE;
use crate::platform::Channel;

/// The time within which a device starts to play, or makes known that it is missing.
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
    /// The device was not found, or was lost.
    is_broken: bool,
    /// quad-snd reports that by a panic in its thread.
    complaints: Option<Receiver<String>>,
}

struct Device {
    context: AudioContext,
    opened: Instant,
    playing: Vec<Playing>,
}

struct Playing {
    channel: Channel,
    sound: Sound,
    /// By this time it has surely ended.
    over: Instant,
}

impl Speaker {
    pub fn play(&mut self, channel: Channel, samples: &[f32]) {
        if self.device.is_none() && !self.is_broken {
            self.open();
        }
        if let Some(device) = &mut self.device {
            let now = Instant::now();
            device.delete(|old| gives_way(old.channel, old.over <= now, channel));
            let sound = Sound::load(&device.context, &wav(samples));
            sound.play(&device.context, PlaySoundParams::default());
            let length = Duration::from_secs_f64(samples.len() as f64 / f64::from(SAMPLE_RATE));
            device.playing.push(Playing { channel, sound, over: now + START_TIME + length });
        }
    }

    pub fn hush(&mut self, channel: Channel) {
        if let Some(device) = &mut self.device {
            device.delete(|old| old.channel == channel);
        }
    }

    /// Lets the next sound look for a device again. Windows does not tell of a lost one.
    pub fn switch_on(&mut self) {
        self.is_broken = false;
        self.device.take_if(|_| cfg!(windows));
    }

    pub fn is_starting(&self) -> bool {
        self.device.as_ref().is_some_and(|device| device.opened.elapsed() < START_TIME)
    }

    /// True once, after which the speaker stays silent until it is switched on.
    pub fn has_just_failed(&mut self) -> bool {
        let has_failed = self.complaints.iter().flat_map(Receiver::try_iter).count() > 0;
        if has_failed {
            (self.device, self.is_broken) = (None, true);
        }
        has_failed
    }

    fn open(&mut self) {
        self.complaints.get_or_insert_with(|| panics::divert("quad-snd"));
        self.device = catch_unwind(AudioContext::new).ok().map(|context| Device {
            context,
            opened: Instant::now(),
            playing: Vec::new(),
        });
    }
}

impl Device {
    /// Deleting a sound both stops it and frees its samples.
    fn delete(&mut self, is_unwanted: impl Fn(&Playing) -> bool) {
        for old in self.playing.extract_if(.., |old| is_unwanted(old)) {
            old.sound.delete(&self.context);
        }
    }
}

/// Whether a sound on the channel `old` is deleted for one on the channel `new`.
fn gives_way(old: Channel, is_over: bool, new: Channel) -> bool {
    is_over || (old, new) == (Channel::Voice, Channel::Voice)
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

#[cfg(test)]
mod tests {
    use super::*;
    use Channel::{Effects, Voice};

    #[test]
    fn only_a_voice_cuts_off_a_voice_and_what_is_over_is_freed() {
        let pairs = [(Voice, Voice), (Voice, Effects), (Effects, Voice), (Effects, Effects)];
        assert_eq!(pairs.map(|(old, new)| gives_way(old, false, new)), [true, false, false, false]);
        assert_eq!(pairs.map(|(old, new)| gives_way(old, true, new)), [true; 4]);
    }
}
