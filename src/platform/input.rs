//! Turns macroquad's input into the game's, measured in canvas pixels and rows.
//!
//! It subscribes instead of polling, which would merge quick clicks and lose their places.

use std::mem;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

use super::fit::Viewport;
use super::keys::Keys;
use super::messages::Event;
use super::window_system::WindowSystem;
use crate::workbench::{Canvas, Input, Key, Point, Pointer};

pub struct Inputs {
    subscription: usize,
    listener: Listener,
}

impl Inputs {
    pub fn subscribe() -> Inputs {
        simulate_mouse_with_touch(false);
        let listener = Listener::new(WindowSystem::here());
        Inputs { subscription: register_input_subscriber(), listener }
    }

    /// All since the last call, in order.
    pub fn take(&mut self, viewport: Viewport, canvas: &Canvas) -> Vec<Event> {
        self.listener.window_size = viewport.size;
        self.listener.canvas_size = (canvas.width() as f32, canvas.height() as f32);
        repeat_all_miniquad_input(&mut self.listener, self.subscription);
        self.listener.finish(is_mouse_button_down(MouseButton::Left))
    }
}

#[derive(Default)]
struct Listener {
    wheel_notch: f32,
    window_size: (f32, f32),
    canvas_size: (f32, f32),
    events: Vec<Event>,
    is_pressed: bool,
    /// The first finger to come down is the only one that counts.
    finger: Option<u64>,
    /// The part of a row that a touchpad has scrolled.
    scrolled: f32,
    keys: Keys,
}

impl Listener {
    fn new(system: WindowSystem) -> Listener {
        Listener { wheel_notch: system.wheel_notch(), keys: Keys::new(system), ..Self::default() }
    }

    /// A mouse that leaves the window in mid-press shows only in the state of its button.
    fn finish(&mut self, is_button_down: bool) -> Vec<Event> {
        if self.is_pressed && !is_button_down {
            self.is_pressed = false;
            self.post([Input::Left]);
        }
        mem::take(&mut self.events)
    }

    fn post(&mut self, inputs: impl IntoIterator<Item = Input>) {
        self.events.extend(inputs.into_iter().map(Event::Input));
    }

    fn post_key(&mut self, key: Option<Key>, is_repeat: bool) {
        match is_repeat {
            true => self.events.extend(key.map(Event::KeyHeld)),
            false => self.post(key.map(Input::Key)),
        }
    }

    fn point(&self, x: f32, y: f32) -> Point {
        let ((width, height), (columns, rows)) = (self.window_size, self.canvas_size);
        Point { x: (x * columns / width).floor() as i32, y: (y * rows / height).floor() as i32 }
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.post([Input::Moved(self.point(x, y))]);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.is_pressed = true;
            self.post([Input::Pressed(self.point(x, y), Pointer::Mouse)]);
        }
    }

    /// macroquad also reports a mouse that enters with its button held as a release.
    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left && mem::take(&mut self.is_pressed) {
            self.post([Input::Released(self.point(x, y))]);
        }
    }

    fn mouse_wheel_event(&mut self, _across: f32, up: f32) {
        self.scrolled -= up / self.wheel_notch;
        let rows = self.scrolled as i32;
        self.scrolled = self.scrolled.fract();
        self.post((rows != 0).then_some(Input::Wheel(rows)));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        if phase == TouchPhase::Started {
            self.finger.get_or_insert(id);
        }
        if self.finger != Some(id) {
            return;
        }
        let point = self.point(x, y);
        match phase {
            TouchPhase::Started => self.post([Input::Pressed(point, Pointer::Finger)]),
            TouchPhase::Moved => self.post([Input::Moved(point)]),
            TouchPhase::Ended => self.post([Input::Released(point), Input::Left]),
            TouchPhase::Cancelled => self.post([Input::Left]),
        }
        self.finger.take_if(|_| matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled));
    }

    fn char_event(&mut self, character: char, held: KeyMods, is_repeat: bool) {
        let key = self.keys.by_character(character, held);
        self.post_key(key, is_repeat);
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, is_repeat: bool) {
        let key = self.keys.by_code(code, held);
        self.post_key(key, is_repeat);
    }

    /// The window has the focus again, so the player may come from another one.
    fn window_restored_event(&mut self) {
        self.events.push(Event::StorageChanged);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the game hears of `actions` in a window twice as wide and four times as high.
    fn heard(is_button_down: bool, actions: impl FnOnce(&mut Listener)) -> Vec<Event> {
        let (window_size, canvas_size) = ((1280.0, 1024.0), (640.0, 256.0));
        let mut listener =
            Listener { window_size, canvas_size, ..Listener::new(WindowSystem::Wayland) };
        actions(&mut listener);
        listener.finish(is_button_down)
    }

    #[test]
    fn two_clicks_in_one_frame_keep_their_places() {
        let events = heard(false, |listener| {
            for (x, y) in [(3.0, 7.0), (1279.0, 1023.0)] {
                listener.mouse_button_down_event(MouseButton::Left, x, y);
                listener.mouse_button_up_event(MouseButton::Left, x, y);
            }
        });
        let clicks = [Point::new(1, 1), Point::new(639, 255)]
            .map(|at| [Input::Pressed(at, Pointer::Mouse), Input::Released(at)].map(Event::Input));
        assert_eq!(events, clicks.as_flattened());
    }

    #[test]
    fn a_press_that_leaves_the_window_is_given_up_and_one_that_enters_is_no_click() {
        let press = |it: &mut Listener| it.mouse_button_down_event(MouseButton::Left, 0.0, 0.0);
        let pressed = Event::Input(Input::Pressed(Point::new(0, 0), Pointer::Mouse));
        assert_eq!(heard(false, press), [pressed.clone(), Event::Input(Input::Left)]);
        assert_eq!(heard(true, press), [pressed]);
        assert_eq!(heard(true, |it| it.mouse_button_up_event(MouseButton::Left, 0.0, 0.0)), []);
    }

    #[test]
    fn a_second_finger_counts_only_once_the_first_is_gone() {
        use TouchPhase::{Cancelled, Ended, Started};
        let events = heard(false, |listener| {
            for (phase, id) in
                [(Started, 1), (Started, 2), (Ended, 2), (Ended, 1), (Started, 3), (Cancelled, 3)]
            {
                listener.touch_event(phase, id, 2.0 * id as f32, 0.0);
            }
        });
        let touch = |x| Input::Pressed(Point::new(x, 0), Pointer::Finger);
        let inputs =
            [touch(1), Input::Released(Point::new(1, 0)), Input::Left, touch(3), Input::Left];
        assert_eq!(events, inputs.map(Event::Input));
    }

    #[test]
    fn a_touchpads_small_steps_add_up_to_rows() {
        let steps = |it: &mut Listener| (0..5).for_each(|_| it.mouse_wheel_event(0.0, -5.0));
        assert_eq!(heard(false, steps), [1, 1].map(|rows| Event::Input(Input::Wheel(rows))));
    }
}
