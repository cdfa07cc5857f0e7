//! Translates the keyboard: letters by the layout's characters, other keys by their codes.

use std::mem;

use macroquad::miniquad::{KeyCode, KeyMods};

use crate::workbench::Key;

/// macOS types the keys that have no character as these private ones.
const FUNCTION_CHARACTERS: std::ops::RangeInclusive<char> = '\u{F700}'..='\u{F8FF}';

/// Backspace, Tab and the two forms of Enter, which would pass for Ctrl with H, I, J and M.
const NAMED_CONTROLS: [char; 4] = ['\u{8}', '\t', '\n', '\r'];

/// Each stroke comes as a character, a code, or both in either order, and gives at most one key.
#[derive(Default)]
pub struct Keys {
    /// A shortcut was typed in a layout without Latin letters. Its code, which follows, has one.
    awaits_letter: bool,
}

impl Keys {
    /// Shortcuts go by the character too, since codes on Windows and macOS ignore the layout.
    pub fn by_character(&mut self, character: char, held: KeyMods) -> Option<Key> {
        if is_command(held) {
            self.awaits_letter =
                cfg!(target_os = "linux") && !character.is_ascii() && character.is_alphabetic();
            return command_letter(character).map(Key::Command);
        }
        // Alt alone is the desktop's, except on a Mac, where it types.
        let is_the_desktops = held.alt && !held.ctrl && !cfg!(target_os = "macos");
        let is_printable = !character.is_control() && !FUNCTION_CHARACTERS.contains(&character);
        (is_printable && !is_the_desktops).then_some(Key::Char(character))
    }

    pub fn by_code(&mut self, code: KeyCode, held: KeyMods) -> Option<Key> {
        let awaits_letter = mem::take(&mut self.awaits_letter);
        let letter = offset_within(code, KeyCode::A, KeyCode::Z).filter(|_| awaits_letter);
        letter
            .map(|letter| Key::Command(char::from(b'a' + letter)))
            .or_else(|| named_key(code, held))
    }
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

    fn stroke(code: KeyCode, character: char, held: KeyMods) -> Vec<Key> {
        let mut keys = Keys::default();
        [keys.by_character(character, held), keys.by_code(code, held)]
            .into_iter()
            .flatten()
            .collect()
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
            assert_eq!(stroke(code, character, held), [key]);
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_shortcut_in_another_alphabet_goes_by_its_code_and_alt_is_the_desktops() {
        assert_eq!(stroke(KeyCode::Z, 'я', CTRL), [Key::Command('z')]);
        assert_eq!(stroke(KeyCode::N, 'n', KeyMods { alt: true, ..PLAIN }), []);
    }
}
