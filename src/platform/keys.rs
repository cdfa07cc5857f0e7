//! Translates the keyboard: letters by the layout's characters, other keys by their codes.

use std::mem;

use macroquad::miniquad::{KeyCode, KeyMods};

use super::window_system::WindowSystem;
use crate::workbench::Key;

/// macOS types the keys that have no character as these private ones.
const FUNCTION_CHARACTERS: std::ops::RangeInclusive<char> = '\u{F700}'..='\u{F8FF}';

/// The end of Unicode's blocks of Latin letters.
const LAST_LATIN: char = '\u{24F}';

/// Backspace, Tab and the two forms of Enter, which would pass for Ctrl with H, I, J and M.
const NAMED_CONTROLS: [char; 4] = ['\u{8}', '\t', '\n', '\r'];

/// Each stroke comes as a character, a code, or both, and gives at most one key.
///
/// A shortcut in a layout without Latin letters takes the letter of its code, so the half of a stroke
/// that comes first is kept for the other.
#[derive(Default)]
pub struct Keys {
    types_first: bool,
    awaits_letter: bool,
    letter_of_code: Option<char>,
}

impl Keys {
    pub fn new(system: WindowSystem) -> Keys {
        Keys { types_first: system.types_first(), ..Keys::default() }
    }

    /// Shortcuts go by the character too, since codes on Windows and macOS ignore the layout.
    pub fn by_character(&mut self, character: char, held: KeyMods) -> Option<Key> {
        if is_command(held) {
            let is_foreign = character.is_alphabetic() && character > LAST_LATIN;
            self.awaits_letter = is_foreign && self.types_first;
            let by_code = self.letter_of_code.filter(|_| is_foreign);
            return shortcut(command_letter(character).or(by_code)?, held);
        }
        // Alt alone is the desktop's, except on a Mac, where it types.
        let is_the_desktops = held.alt && !held.ctrl && !cfg!(target_os = "macos");
        let is_printable = !character.is_control() && !FUNCTION_CHARACTERS.contains(&character);
        (is_printable && !is_the_desktops).then_some(Key::Char(character))
    }

    pub fn by_code(&mut self, code: KeyCode, held: KeyMods) -> Option<Key> {
        let letter = offset_within(code, KeyCode::A, KeyCode::Z).map(|it| char::from(b'a' + it));
        self.letter_of_code = letter.filter(|_| !self.types_first);
        match (mem::take(&mut self.awaits_letter), letter) {
            (true, Some(letter)) => shortcut(letter, held),
            _ => named_key(code, held),
        }
    }
}

/// With Shift it is another shortcut, and none of the game's: Cmd+Shift+Z must not undo.
fn shortcut(letter: char, held: KeyMods) -> Option<Key> {
    (!held.shift).then_some(Key::Command(letter))
}

/// Windows types Ctrl with a letter as that letter's control character.
fn command_letter(character: char) -> Option<char> {
    match character {
        _ if NAMED_CONTROLS.contains(&character) => None,
        '\u{1}'..='\u{1A}' => Some(char::from(b'a' - 1 + character as u8)),
        _ => character.is_ascii_alphabetic().then(|| character.to_ascii_lowercase()),
    }
}

fn offset_within(code: KeyCode, first: KeyCode, last: KeyCode) -> Option<u8> {
    let [code, first, last] = [code, first, last].map(|code| code as u16);
    (first..=last).contains(&code).then(|| (code - first) as u8)
}

/// The keys that type no character.
fn named_key(code: KeyCode, held: KeyMods) -> Option<Key> {
    if let Some(number) = offset_within(code, KeyCode::F1, KeyCode::F12) {
        return Some(Key::Function(1 + number));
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

/// Windows reports AltGr, which types ordinary characters, as Ctrl with Alt.
fn is_command(held: KeyMods) -> bool {
    (held.ctrl || held.logo) && !held.alt
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

    /// The keys of strokes, which are the same whichever half of each comes first.
    fn typed(strokes: &[(KeyCode, char)], held: KeyMods) -> Vec<Key> {
        let [mut x11, mut wayland] = [WindowSystem::X11, WindowSystem::Wayland].map(Keys::new);
        let (mut keys, mut same_keys) = (Vec::new(), Vec::new());
        for &(code, character) in strokes {
            keys.extend(x11.by_character(character, held));
            keys.extend(x11.by_code(code, held));
            same_keys.extend(wayland.by_code(code, held));
            same_keys.extend(wayland.by_character(character, held));
        }
        assert_eq!(keys, same_keys);
        keys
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
            // A German keyboard on Windows and on a Mac, and a French one on Windows.
            (KeyCode::Y, '\u{1A}', CTRL, Key::Command('z')),
            (KeyCode::Y, 'z', KeyMods { logo: true, ..PLAIN }, Key::Command('z')),
            (KeyCode::Q, '\u{1}', CTRL, Key::Command('a')),
            (KeyCode::Z, 'Z', CTRL, Key::Command('z')),
            (KeyCode::Enter, '\n', CTRL, Key::Enter),
            (KeyCode::Backspace, '\u{8}', CTRL, Key::Backspace),
        ];
        for (code, character, held, key) in strokes {
            assert_eq!(typed(&[(code, character)], held), [key]);
        }
    }

    #[test]
    fn a_shortcut_in_another_alphabet_goes_by_its_code() {
        let strokes = [(KeyCode::Z, 'я'), (KeyCode::Unknown, 'ж'), (KeyCode::Y, 'н')];
        assert_eq!(typed(&strokes, CTRL), ['z', 'y'].map(Key::Command));
        // A Turkish F keyboard on a Mac.
        assert_eq!(typed(&[(KeyCode::X, 'ö')], KeyMods { logo: true, ..PLAIN }), []);
    }

    #[test]
    fn a_shortcut_with_shift_is_not_the_one_without() {
        assert_eq!(typed(&[(KeyCode::Z, 'Z')], KeyMods { shift: true, ..CTRL }), []);
    }

    #[test]
    #[cfg(not(target_os = "macos"))]
    fn alt_is_the_desktops() {
        assert_eq!(typed(&[(KeyCode::N, 'n')], KeyMods { alt: true, ..PLAIN }), []);
    }
}
