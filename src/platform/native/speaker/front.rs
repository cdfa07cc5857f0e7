//! Hands the game's sounds to a thread that owns the device, so that no frame waits for one. The
//! device is opened for the first sound, and not before.

use std::panic::catch_unwind;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use quad_snd::AudioContext;

use super::mixer::{self, Order};
use crate::audio::Performance;
use crate::platform::native::panics;
use crate::platform::{Channel, Music};

/// The time within which a device starts to play, or makes known that it is missing.
const START_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Speaker {
    /// With the time at which it was opened.
    device: Option<(Sender<Order>, Instant)>,
    /// The device was not found, or was lost.
    is_broken: bool,
    /// quad-snd reports that by a panic in its thread.
    complaints: Option<Receiver<String>>,
}

impl Speaker {
    pub fn play(&mut self, channel: Channel, samples: Vec<f32>, balance: [f32; 2]) {
        self.open();
        self.send(Order::Play { channel, samples, balance });
    }

    pub fn hush(&mut self, channel: Channel) {
        self.send(Order::Hush(channel));
    }

    pub fn music(&mut self, music: Music) {
        if music != Music::Stop {
            self.open();
        }
        self.send(Order::Music(music));
        if let (Music::Play(tune), Some((orders, _))) = (music, self.device.clone()) {
            thread::spawn(move || {
                let samples = Performance::of(tune).into_iter().flat_map(Performance::interleaved);
                _ = orders.send(Order::Performed(tune, mixer::wav(samples)));
            });
        }
    }

    /// Lets the next sound look for a device again. Windows does not tell of a lost one.
    pub fn switch_on(&mut self) {
        self.is_broken = false;
        self.device.take_if(|_| cfg!(windows));
    }

    pub fn is_starting(&self) -> bool {
        self.device.as_ref().is_some_and(|(_, opened)| opened.elapsed() < START_TIME)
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
        if self.device.is_none() && !self.is_broken {
            self.complaints.get_or_insert_with(|| panics::divert("quad-snd"));
            let (orders, inbox) = channel();
            thread::spawn(move || {
                catch_unwind(AudioContext::new).map(|it| mixer::serve(it, inbox))
            });
            self.device = Some((orders, Instant::now()));
        }
    }

    fn send(&self, order: Order) {
        if let Some((orders, _)) = &self.device {
            _ = orders.send(order);
        }
    }
}
