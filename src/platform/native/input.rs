//! Translates the window's events into the toolkit's, in the order in which they happened.

use std::mem;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::window::screen_size;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use crate::platform::Event;
use crate::workbench::{Canvas, Input, Key, Point, Pointer};

/// What miniquad reports for one notch of the wheel.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

/// macOS types the keys that have no character as these private ones.
const FUNCTION_CHARACTERS: std::ops::RangeInclusive<char> = '\u{F700}'..='\u{F8FF}';

#[derive(Default)]
pub struct Devices {
    subscriber: usize,
    /// Canvas pixels per window pixel, across and down.
    scale: (f32, f32),
    /// The part of a notch that a touchpad has scrolled.
    scrolled: f32,
    is_pressed: bool,
    events: Vec<Event>,
}

impl Devices {
    pub fn new() -> Devices {
        Devices { subscriber: register_input_subscriber(), ..Devices::default() }
    }

    pub fn events(&mut self, canvas: &Canvas) -> Vec<Event> {
        let (width, height) = screen_size();
        self.scale = (canvas.width() as f32 / width, canvas.height() as f32 / height);
        repeat_all_miniquad_input(self, self.subscriber);
        mem::take(&mut self.events)
    }

    fn point(&self, x: f32, y: f32) -> Point {
        Point { x: (x * self.scale.0).floor() as i32, y: (y * self.scale.1).floor() as i32 }
    }

    fn push(&mut self, input: Input) {
        self.events.push(Event::Input(input));
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Input::Moved(self.point(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.is_pressed = true;
            self.push(Input::Pressed(self.point(x, y), Pointer::Mouse));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left && mem::take(&mut self.is_pressed) {
            self.push(Input::Released(self.point(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _across: f32, up: f32) {
        self.scrolled -= up / WHEEL_NOTCH;
        let rows = self.scrolled as i32;
        self.scrolled = self.scrolled.fract();
        if rows != 0 {
            self.push(Input::Wheel(rows));
        }
    }

    fn char_event(&mut self, character: char, held: KeyMods, _is_repeat: bool) {
        let is_printable = !character.is_control() && !FUNCTION_CHARACTERS.contains(&character);
        if is_printable && !is_command(held) {
            self.push(Input::Key(Key::Char(character)));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, _is_repeat: bool) {
        if let Some(key) = key_of(code, held) {
            self.push(Input::Key(key));
        }
    }

    /// The window has the focus again, so the player may come from another one.
    fn window_restored_event(&mut self) {
        self.events.push(Event::StoreChanged);
    }

    fn window_minimized_event(&mut self) {
        self.push(Input::Left);
    }
}

/// Windows reports AltGr, which types ordinary characters, as Ctrl with Alt.
fn is_command(held: KeyMods) -> bool {
    (held.ctrl || held.logo) && !held.alt
}

/// The keys that type no character.
fn key_of(code: KeyCode, held: KeyMods) -> Option<Key> {
    let offset_within = |first: KeyCode, last: KeyCode| {
        (first as u16..=last as u16).contains(&(code as u16)).then(|| code as u16 - first as u16)
    };
    if let Some(letter) = offset_within(KeyCode::A, KeyCode::Z) {
        return is_command(held).then(|| Key::Command(char::from(b'a' + letter as u8)));
    }
    if let Some(number) = offset_within(KeyCode::F1, KeyCode::F12) {
        return Some(Key::Function(1 + number as u8));
    }
    Some(match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Tab if held.shift => Key::BackTab,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

    fn heard(happenings: impl FnOnce(&mut Devices)) -> Vec<Event> {
        let mut devices = Devices { scale: (0.5, 0.25), ..Devices::default() };
        happenings(&mut devices);
        devices.events
    }

    fn typed(code: KeyCode, character: char, held: KeyMods) -> Vec<Event> {
        heard(|devices| {
            devices.char_event(character, held, false);
            devices.key_down_event(code, held, false);
        })
    }

    #[test]
    fn each_stroke_gives_one_key() {
        let strokes = [
            (KeyCode::F, 'f', PLAIN, Key::Char('f')),
            (KeyCode::Unknown, 'ж', PLAIN, Key::Char('ж')),
            (KeyCode::Z, 'z', CTRL, Key::Command('z')),
            (KeyCode::Z, 'z', KeyMods { logo: true, ..PLAIN }, Key::Command('z')),
            (KeyCode::Q, '@', KeyMods { alt: true, ..CTRL }, Key::Char('@')),
            (KeyCode::Enter, '\r', PLAIN, Key::Enter),
            (KeyCode::Tab, '\t', KeyMods { shift: true, ..PLAIN }, Key::BackTab),
            (KeyCode::F10, '\u{F70D}', PLAIN, Key::Function(10)),
        ];
        for (code, character, held, key) in strokes {
            assert_eq!(typed(code, character, held), [Event::Input(Input::Key(key))]);
        }
    }

    #[test]
    fn only_the_left_button_clicks_and_it_does_so_in_canvas_pixels() {
        let events = heard(|devices| {
            devices.mouse_button_up_event(MouseButton::Left, 0.0, 0.0);
            devices.mouse_button_down_event(MouseButton::Left, 101.0, 101.0);
            devices.mouse_button_up_event(MouseButton::Middle, 0.0, 0.0);
            devices.mouse_button_up_event(MouseButton::Left, -1.0, 8.0);
        });
        let press = Input::Pressed(Point { x: 50, y: 25 }, Pointer::Mouse);
        assert_eq!(events, [press, Input::Released(Point { x: -1, y: 2 })].map(Event::Input));
    }

    #[test]
    fn a_touchpads_small_steps_add_up_to_rows() {
        let events = heard(|devices| {
            (0..5).for_each(|_| devices.mouse_wheel_event(0.0, -WHEEL_NOTCH / 2.0));
        });
        assert_eq!(events, [Input::Wheel(1), Input::Wheel(1)].map(Event::Input));
    }
}
