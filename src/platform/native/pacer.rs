//! Decides when the next frame comes.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use macroquad::miniquad::window::schedule_update;

#[cfg(target_os = "linux")]
use super::systems::alarm::Alarm;

/// A little under a sixtieth of a second, so that the cap never misses a screen's refresh.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);
/// Input waits while an empty frame sleeps, so that sleep is no longer than this.
const LONGEST_PAUSE: Duration = Duration::from_millis(33);
/// How often to look at a close box that rings no alarm.
const CLOSING_POLL: Duration = Duration::from_millis(250);

/// Brings a frame, from any thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub struct Pacer {
    origin: Instant,
    frame_start: Instant,
    /// The least time from the start of this frame to the start of the next.
    pause: Duration,
    alarm: Option<Alarm>,
    closing_poll: Option<Duration>,
}

impl Pacer {
    /// For the open window of this class.
    pub fn new(class: &str) -> Pacer {
        let now = Instant::now();
        let alarm = Alarm::connect(class);
        Pacer { origin: now, frame_start: now, pause: Duration::ZERO, alarm, closing_poll: None }
    }

    /// Waits out the frame rate's cap, and returns the seconds on the steady clock.
    pub fn start_frame(&mut self) -> f64 {
        thread::sleep(self.pause.saturating_sub(self.frame_start.elapsed()));
        self.frame_start = Instant::now();
        self.pause = SHORTEST_FRAME;
        (self.frame_start - self.origin).as_secs_f64()
    }

    /// `None` where only a timer can wake the window.
    pub fn waker(&self) -> Option<Waker> {
        Some(Arc::new(self.alarm.as_ref()?.ringer()))
    }

    pub fn time_in_frame(&self) -> Duration {
        self.frame_start.elapsed()
    }

    pub fn has_mouse_just_left(&self) -> bool {
        self.alarm.as_ref().is_some_and(Alarm::has_mouse_just_left)
    }

    /// From now on a click on the close box is followed by a frame.
    pub fn wake_at_closing(&mut self) {
        let rings = self.alarm.as_ref().is_some_and(Alarm::ring_at_closing);
        self.closing_poll = (!rings).then_some(CLOSING_POLL);
    }

    /// Arranges a frame at `due` on the steady clock, or `within` this time if that is sooner.
    pub fn wake_at(&mut self, due: Option<f64>, within: Option<Duration>) {
        let due = due.and_then(|seconds| Duration::try_from_secs_f64(seconds.max(0.0)).ok());
        let due = due.and_then(|since_origin| self.origin.checked_add(since_origin));
        let within = within.into_iter().chain(self.closing_poll);
        let due = due.into_iter().chain(within.map(|time| self.frame_start + time)).min();

        if let Some(alarm) = &self.alarm {
            let distant = due.filter(|&due| due > self.frame_start + SHORTEST_FRAME);
            alarm.set(distant);
            if distant.is_some() {
                return;
            }
        }
        // With no alarm, a timer is met by running empty frames until it is due.
        if let Some(due) = due {
            self.pause = (due - self.frame_start).clamp(SHORTEST_FRAME, LONGEST_PAUSE);
            schedule_update();
        }
    }
}

/// Only X11 has one.
#[cfg(not(target_os = "linux"))]
enum Alarm {}

#[cfg(not(target_os = "linux"))]
impl Alarm {
    fn connect(_: &str) -> Option<Alarm> {
        None
    }

    fn set(&self, _: Option<Instant>) {
        match *self {}
    }

    fn ringer(&self) -> fn() {
        match *self {}
    }

    fn ring_at_closing(&self) -> bool {
        match *self {}
    }

    fn has_mouse_just_left(&self) -> bool {
        match *self {}
    }
}
