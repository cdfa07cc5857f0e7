//! One frame of the program. Frames come only for input, news from the machine, or a due timer.
//!
//! This builds on miniquad, macroquad's lower layer. The upper one would add a font renderer and a
//! toolkit to the page, and gives no way to hear of an event before the next frame.

use macroquad::miniquad::conf::{Conf, Platform};

use super::picture::Picture;
use super::{Machine, Program};

/// What the native window and the page have in common.
pub fn settings() -> Conf {
    let platform = Platform { blocking_event_loop: true, ..Platform::default() };
    Conf { high_dpi: true, icon: None, platform, ..Conf::default() }
}

/// Each twin makes this miniquad's event handler in its own way.
pub struct Window {
    pub machine: Machine,
    program: Box<dyn Program>,
    picture: Picture,
    /// When the program wants a frame even if nothing happens.
    due: Option<f64>,
}

impl Window {
    pub fn new(program: Box<dyn Program>, machine: Machine) -> Window {
        Window { machine, program, picture: Picture::new(), due: Some(0.0) }
    }

    pub fn frame(&mut self) {
        let now = self.machine.start_frame();
        let was_resized = self.picture.fit_window();
        let events = self.machine.events(self.picture.canvas());
        if was_resized || !events.is_empty() || self.due.is_some_and(|due| due <= now.seconds) {
            let response = self.picture.paint(|canvas| self.program.frame(now, events, canvas));
            self.due = response.wake_after.map(|delay| now.seconds + delay);
            for request in response.requests {
                self.machine.perform(request);
            }
        }
        self.picture.show();
        self.machine.wake_at(self.due);
    }
}
