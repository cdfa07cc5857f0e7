//! Takes the window's events as they happen, and queues them for the next frame.

use macroquad::miniquad::window::{dropped_file_count, dropped_file_path};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::{files, keys};
use crate::platform::Event;
use crate::platform::window::Window;
use crate::workbench::{Input, Pointer};

impl Window {
    fn post(&mut self, input: impl Into<Option<Input>>) {
        if let Some(input) = input.into() {
            self.machine.post(Event::Input(input));
        }
    }
}

impl EventHandler for Window {
    fn update(&mut self) {}

    fn draw(&mut self) {
        self.frame();
    }

    fn resize_event(&mut self, _width: f32, _height: f32) {
        self.machine.wake();
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.post(Input::Moved(self.machine.mouse.point(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.post(Input::Pressed(self.machine.mouse.point(x, y), Pointer::Mouse));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.post(Input::Released(self.machine.mouse.point(x, y))),
            // This is how the alarm rings.
            _ => self.machine.wake(),
        }
    }

    fn mouse_wheel_event(&mut self, _across: f32, up: f32) {
        let rows = self.machine.mouse.scroll(up);
        self.post(rows.map(Input::Wheel));
    }

    fn mouse_leave_event(&mut self) {
        self.post(Input::Left);
    }

    fn char_event(&mut self, character: char, held: KeyMods, _is_repeat: bool) {
        self.post(keys::by_character(character, held).map(Input::Key));
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, _is_repeat: bool) {
        self.post(keys::by_code(code, held).map(Input::Key));
    }

    /// The window has the focus again, so the player may come from another one.
    fn window_restored_event(&mut self) {
        self.machine.post(Event::StoreChanged);
    }

    fn files_dropped_event(&mut self) {
        let paths: Vec<_> = (0..dropped_file_count()).filter_map(dropped_file_path).collect();
        if !paths.is_empty() {
            self.machine.post(files::read(&paths));
        }
    }

    fn quit_requested_event(&mut self) {
        self.machine.wake();
    }
}
