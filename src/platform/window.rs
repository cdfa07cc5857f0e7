//! The program in macroquad's loop, which sleeps but for input, news from the machine, or a timer.
//!
//! | Where | What wakes it |
//! |---|---|
//! | The page | Its scripts feed macroquad and step the loop. A press, a release or a key gets its frame inside the browser's own handler, where Safari allows the clipboard and the file picker |
//! | X11 | macroquad wakes for input alone. A second connection (`native/systems/alarm.rs`) wakes it for timers and an uncovered window, and keeps it from holding up a click |
//! | Windows, macOS, Wayland | While a timer is set, it runs 30 empty frames a second |
//!
//! Once the game has had to guard unsaved things, macroquad holds back every close without waking.
//! Under X11 the second connection wakes it for that too; elsewhere a timer stays set from then on.
//! The window keeps its size in the file `window-size` of the data folder.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use std::{mem, thread};

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::show_mouse;
use macroquad::miniquad::conf::{Conf as WindowConf, Platform};
use macroquad::miniquad::window::schedule_update;
use macroquad::window::next_frame;

use super::fit::Viewport;
use super::input::Inputs;
use super::messages::{Event, Monitor, Now, Program, Request};
use super::picture::Picture;
use super::pointer::Mouse;
use super::window_system::WindowSystem;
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

    /// Whether the loop has to end with this frame.
    fn must_stop(&mut self) -> bool {
        false
    }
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
pub async fn run(program: impl Program + 'static, mut machine: impl Machine + 'static) {
    let picture = Picture::new(machine.viewport());
    machine.fit(picture.canvas());
    let (inputs, due) = (Inputs::subscribe(), Some(0.0));
    let (monitor, mouse, has_own_pointer) = Default::default();
    let window = Window { program, machine, inputs, picture, due, monitor, mouse, has_own_pointer };
    let window = Rc::new(RefCell::new(window));
    // A thread's locals are dropped last to first, and the last frame needs those of the first.
    window.borrow_mut().frame();
    AT_EXIT.set(Some(LastFrame(Rc::downgrade(&window) as _)));
    while !window.borrow_mut().machine.must_stop() {
        next_frame().await;
        window.borrow_mut().frame();
    }
}

struct Window<P: Program, M: Machine> {
    program: P,
    machine: M,
    inputs: Inputs,
    picture: Picture,
    /// When the program wants a frame even if nothing happens.
    due: Option<f64>,
    monitor: Monitor,
    mouse: Mouse,
    /// It is on the canvas, and the system's is hidden.
    has_own_pointer: bool,
}

impl<P: Program, M: Machine> Window<P, M> {
    fn frame(&mut self) {
        let now = self.machine.start_frame();
        let viewport = self.machine.viewport();
        let is_blank = self.picture.fit(viewport);
        if is_blank {
            self.machine.fit(self.picture.canvas());
            // Its place on the new canvas is unknown until it moves.
            self.mouse = Mouse::default();
        }
        let mut events = self.inputs.take(viewport, self.picture.canvas());
        events.extend(self.machine.events());
        if is_blank || !events.is_empty() || self.due.is_some_and(|due| due <= now.seconds) {
            events.iter().for_each(|event| self.mouse.follow(event));
            let response = self.program.frame(now, events, self.picture.canvas_mut());
            self.monitor = response.monitor;
            self.draw_pointer();
            self.due = response.wake_after.map(|delay| now.seconds + delay);
            for request in response.requests {
                self.machine.perform(request);
            }
        }
        self.picture.show(self.monitor.has_scanlines);
        self.machine.wake_at(self.due);
    }

    fn draw_pointer(&mut self) {
        let is_drawn = self.monitor.has_pointer
            && WindowSystem::here().tells_when_mouse_leaves()
            && self.mouse.draw(self.picture.canvas_mut());
        if mem::replace(&mut self.has_own_pointer, is_drawn) != is_drawn {
            show_mouse(!is_drawn);
            // The page's miniquad does that only at the next frame.
            schedule_update();
        }
    }
}

trait Leave {
    fn leave(&mut self);
}

impl<P: Program, M: Machine> Leave for Window<P, M> {
    fn leave(&mut self) {
        if !thread::panicking() {
            let now = self.machine.start_frame();
            self.program.frame(now, vec![Event::Leaving], self.picture.canvas_mut());
        }
    }
}

/// macroquad gives a closing window no last frame: it drops the future.
impl<P: Program, M: Machine> Drop for Window<P, M> {
    fn drop(&mut self) {
        self.leave();
    }
}

thread_local! {
    /// Cmd+Q on macOS and a lost X server end the program from within the system's own library.
    /// That drops nothing but the main thread's locals.
    static AT_EXIT: Cell<Option<LastFrame>> = const { Cell::new(None) };
}

struct LastFrame(Weak<RefCell<dyn Leave>>);

impl Drop for LastFrame {
    fn drop(&mut self) {
        if let Some(window) = self.0.upgrade()
            && let Ok(mut window) = window.try_borrow_mut()
        {
            window.leave();
        }
    }
}
