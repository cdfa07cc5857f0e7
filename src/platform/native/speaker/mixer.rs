//! The thread that owns the sound device.

use std::io::Cursor;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use hound::{SampleFormat, WavSpec, WavWriter};
use quad_snd::{AudioContext, PlaySoundParams, Sound};

use crate::audio::{SAMPLE_RATE, Tune};
use crate::platform::{Channel, Music};

const FORMAT: WavSpec = WavSpec {
    channels: 2,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};
/// A sound has surely ended this long after it should have.
const SLACK: Duration = Duration::from_secs(1);
/// quad-snd changes a volume at once, so a glide is made of steps this far apart.
const STEP: Duration = Duration::from_millis(25);
/// A glide ends this near to its aim.
const NEAR: f32 = 0.001;

pub enum Order {
    Play {
        channel: Channel,
        samples: Vec<f32>,
        balance: [f32; 2],
    },
    Hush(Channel),
    Music(Music),
    /// The WAV file for an earlier [`Music::Play`].
    Performed(Tune, Vec<u8>),
}

struct Mixer {
    context: AudioContext,
    /// Each with the time by which it has surely ended.
    sounds: Vec<(Channel, Sound, Instant)>,
    /// The tune that is being performed, and the one that plays.
    awaited: Option<Tune>,
    music: Option<Sound>,
    fader: Fader,
}

/// The music's volume, on its way to a level.
struct Fader {
    volume: f32,
    level: f32,
    rests_at: Instant,
    moved_at: Instant,
}

/// Returns when the speaker is gone.
pub fn serve(context: AudioContext, orders: Receiver<Order>) {
    let now = Instant::now();
    let fader = Fader { volume: 0.0, level: 0.0, rests_at: now, moved_at: now };
    let mut mixer = Mixer { context, sounds: Vec::new(), awaited: None, music: None, fader };
    loop {
        let patience = mixer.music.as_ref().map(|_| mixer.fader.patience(Instant::now()));
        match orders.recv_timeout(patience.unwrap_or(Duration::MAX)) {
            Ok(order) => mixer.obey(order, Instant::now()),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return mixer.stop_music(),
        }
        mixer.glide(Instant::now());
    }
}

impl Mixer {
    fn obey(&mut self, order: Order, now: Instant) {
        match order {
            Order::Play { channel, samples, balance } => {
                self.delete(|old, over| gives_way(old, over <= now, channel));
                let length = Duration::from_secs_f64(samples.len() as f64 / f64::from(SAMPLE_RATE));
                let stereo =
                    samples.into_iter().flat_map(|sample| balance.map(|side| sample * side));
                let sound = Sound::load(&self.context, &wav(stereo));
                sound.play(&self.context, PlaySoundParams::default());
                self.sounds.push((channel, sound, now + length + SLACK));
            }
            Order::Hush(channel) => self.delete(|old, _| old == channel),
            Order::Music(Music::Play(tune)) => {
                self.stop_music();
                self.awaited = Some(tune);
            }
            Order::Music(Music::Stop) => self.stop_music(),
            Order::Music(Music::Level { level, rests_after }) => {
                let rests_at = now + Duration::from_secs_f64(rests_after);
                self.fader = Fader { level, rests_at, moved_at: now, ..self.fader };
            }
            Order::Performed(tune, file) => {
                if self.awaited.take_if(|awaited| *awaited == tune).is_some() {
                    self.fader.volume = self.fader.level;
                    let manner =
                        PlaySoundParams { looped: tune.loops(), volume: self.fader.volume };
                    self.music
                        .insert(Sound::load(&self.context, &file))
                        .play(&self.context, manner);
                }
            }
        }
    }

    fn glide(&mut self, now: Instant) {
        let Some(music) = &self.music else { return };
        self.fader.advance(now);
        music.set_volume(&self.context, self.fader.volume);
        if self.fader.has_faded_out(now) {
            self.stop_music();
        }
    }

    fn stop_music(&mut self) {
        self.awaited = None;
        if let Some(music) = self.music.take() {
            music.delete(&self.context);
        }
    }

    /// Deleting a sound both stops it and frees its samples.
    fn delete(&mut self, is_unwanted: impl Fn(Channel, Instant) -> bool) {
        for (_, sound, _) in self.sounds.extract_if(.., |old| is_unwanted(old.0, old.2)) {
            sound.delete(&self.context);
        }
    }
}

impl Fader {
    /// Until it has to move again.
    fn patience(&self, now: Instant) -> Duration {
        if self.volume == self.level { (self.rests_at - now).max(STEP) } else { STEP }
    }

    fn advance(&mut self, now: Instant) {
        let (aim, pace) = match self.level {
            _ if now >= self.rests_at => (0.0, Music::FADING),
            level if level < self.volume => (level, Music::FALLING),
            level => (level, Music::RISING),
        };
        let passed = (now - std::mem::replace(&mut self.moved_at, now)).min(STEP);
        let left = (self.volume - aim) * (-passed.as_secs_f32() / pace).exp();
        self.volume = if left.abs() < NEAR { aim } else { aim + left };
    }

    fn has_faded_out(&self, now: Instant) -> bool {
        now >= self.rests_at && self.volume == 0.0
    }
}

/// Whether a sound on the channel `old` is deleted for one on the channel `new`.
fn gives_way(old: Channel, is_over: bool, new: Channel) -> bool {
    is_over || (old, new) == (Channel::Voice, Channel::Voice)
}

/// quad-snd takes only whole files. Left and right take turns.
pub fn wav(samples: impl Iterator<Item = f32>) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let written = WavWriter::new(&mut file, FORMAT).and_then(|mut writer| {
        let mut samples = samples.map(|sample| (sample * f32::from(i16::MAX)) as i16);
        samples.try_for_each(|sample| writer.write_sample(sample))?;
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

    #[test]
    fn the_music_ducks_quickly_sleeps_and_then_fades_out_by_itself() {
        let start = Instant::now();
        let rests_at = start + Duration::from_secs(180);
        let mut fader = Fader { volume: 0.6, level: 0.05, rests_at, moved_at: start };
        let (mut now, mut steps) = (start, Vec::new());
        while !fader.has_faded_out(now) {
            now += fader.patience(now);
            fader.advance(now);
            steps.push(((now - start).as_secs_f32(), fader.volume));
        }
        assert!(steps.iter().all(|&(at, volume)| at < 0.2 || volume < 0.06));
        assert!(steps.iter().all(|(at, _)| !(1.0..179.9).contains(at)));
        assert!((181.0..186.0).contains(&steps[steps.len() - 1].0));
    }
}
