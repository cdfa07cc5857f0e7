//! The program in macroquad's loop, which sleeps but for input, news from the machine, or a timer.

use std::thread;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{Conf as WindowConf, Platform};
use macroquad::window::next_frame;

use super::fit::Viewport;
use super::input::Inputs;
use super::messages::{Event, Now, Program, Request};
use super::picture::Picture;
use crate::workbench::Canvas;

/// What the native window and the page each do in their own way.
pub trait Machine {
    /// Waits, if frames would otherwise come too fast.
    fn start_frame(&mut self) -> Now;

    fn viewport(&self) -> Viewport;

    /// The picture has a new canvas.
    fn fit(&mut self, canvas: &Canvas);

    /// What has happened since the last frame, beside the input that macroquad takes.
    fn events(&mut self) -> Vec<Event>;

    fn perform(&mut self, request: Request);

    /// Arranges a frame for the time `due`, or sooner if there is news.
    fn wake_at(&mut self, due: Option<f64>);
}

/// What the native window and the page have in common.
pub fn settings() -> Conf {
    let platform = Platform { blocking_event_loop: true, ..Platform::default() };
    let any_input = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        specific_key: None,
        touch: true,
    };
    Conf {
        miniquad_conf: WindowConf { high_dpi: true, icon: None, platform, ..WindowConf::default() },
        update_on: Some(any_input),
        ..Conf::default()
    }
}

/// The future for macroquad to run. It ends with the window.
pub async fn run(program: impl Program, mut machine: impl Machine) {
    let picture = Picture::new(machine.viewport());
    machine.fit(picture.canvas());
    let mut window =
        Window { program, machine, inputs: Inputs::subscribe(), picture, due: Some(0.0) };
    loop {
        window.frame();
        next_frame().await;
    }
}

struct Window<P: Program, M: Machine> {
    program: P,
    machine: M,
    inputs: Inputs,
    picture: Picture,
    /// When the program wants a frame even if nothing happens.
    due: Option<f64>,
}

impl<P: Program, M: Machine> Window<P, M> {
    fn frame(&mut self) {
        let now = self.machine.start_frame();
        let viewport = self.machine.viewport();
        let is_blank = self.picture.fit(viewport);
        if is_blank {
            self.machine.fit(self.picture.canvas());
        }
        let mut events = self.inputs.take(viewport, self.picture.canvas());
        events.extend(self.machine.events());
        if is_blank || !events.is_empty() || self.due.is_some_and(|due| due <= now.seconds) {
            let response = self.program.frame(now, events, self.picture.canvas_mut());
            self.due = response.wake_after.map(|delay| now.seconds + delay);
            for request in response.requests {
                self.machine.perform(request);
            }
        }
        self.picture.show();
        self.machine.wake_at(self.due);
    }
}

/// macroquad gives a closing window no last frame: it drops the future.
impl<P: Program, M: Machine> Drop for Window<P, M> {
    fn drop(&mut self) {
        if !thread::panicking() {
            let now = self.machine.start_frame();
            self.program.frame(now, vec![Event::Leaving], self.picture.canvas_mut());
        }
    }
}
