//! Decides when the next frame comes.

use std::time::{Duration, Instant};
use std::{mem, thread};

use macroquad::miniquad::window::schedule_update;

#[cfg(target_os = "linux")]
use super::alarm::Alarm;

/// A little under a sixtieth of a second, so that the cap never misses a screen's refresh.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);
/// How often to look for news that cannot wake the window by itself.
const POLL_INTERVAL: Duration = Duration::from_millis(33);

pub struct Pacer {
    origin: Instant,
    frame_start: Instant,
    /// The least time from the start of this frame to the start of the next.
    pause: Duration,
    /// The window's loop has been asked for the next frame.
    is_scheduled: bool,
    #[cfg(target_os = "linux")]
    alarm: Option<Alarm>,
}

impl Pacer {
    pub fn new() -> Pacer {
        let now = Instant::now();
        Pacer {
            origin: now,
            frame_start: now,
            pause: Duration::ZERO,
            is_scheduled: false,
            #[cfg(target_os = "linux")]
            alarm: Alarm::connect(),
        }
    }

    /// Waits out the frame rate's cap, and returns the seconds on the steady clock.
    pub fn start_frame(&mut self) -> f64 {
        thread::sleep(self.pause.saturating_sub(self.frame_start.elapsed()));
        self.frame_start = Instant::now();
        self.pause = SHORTEST_FRAME;
        self.is_scheduled = false;
        (self.frame_start - self.origin).as_secs_f64()
    }

    pub fn time_in_frame(&self) -> Duration {
        self.frame_start.elapsed()
    }

    pub fn wake(&mut self) {
        self.pause = SHORTEST_FRAME;
        if !mem::replace(&mut self.is_scheduled, true) {
            schedule_update();
            #[cfg(target_os = "linux")]
            self.alarm.iter().for_each(Alarm::nudge);
        }
    }

    pub fn wake_at(&mut self, due: Option<f64>, must_poll: bool) {
        let due = due.and_then(|seconds| Duration::try_from_secs_f64(seconds.max(0.0)).ok());
        let due = due.and_then(|since_origin| self.origin.checked_add(since_origin));
        let poll = must_poll.then(|| self.frame_start + POLL_INTERVAL);
        let due = due.into_iter().chain(poll).min();

        #[cfg(target_os = "linux")]
        if let Some(alarm) = &self.alarm {
            let distant = due.filter(|&due| due > self.frame_start + SHORTEST_FRAME);
            alarm.set(distant);
            if distant.is_some() {
                return;
            }
        }
        // With no alarm, a timer is met by running empty frames until it is due.
        if let Some(due) = due {
            self.pause = (due - self.frame_start).clamp(SHORTEST_FRAME, POLL_INTERVAL);
            self.is_scheduled = true;
            schedule_update();
        }
    }
}
