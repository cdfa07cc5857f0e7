//! Translates the keyboard: letters by the layout's characters, other keys by their codes.

use macroquad::miniquad::{KeyCode, KeyMods};

use crate::workbench::Key;

/// macOS types the keys that have no character as these private ones.
const FUNCTION_CHARACTERS: std::ops::RangeInclusive<char> = '\u{F700}'..='\u{F8FF}';

/// The key for a typed character, if it is a printable one.
pub fn by_character(character: char, held: KeyMods) -> Option<Key> {
    let is_printable = !character.is_control() && !FUNCTION_CHARACTERS.contains(&character);
    (is_printable && !is_command(held)).then_some(Key::Char(character))
}

/// The keys that type no character.
pub fn by_code(code: KeyCode, held: KeyMods) -> Option<Key> {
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

/// Windows reports AltGr, which types ordinary characters, as Ctrl with Alt.
fn is_command(held: KeyMods) -> bool {
    (held.ctrl || held.logo) && !held.alt
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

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
            assert_eq!(by_character(character, held).xor(by_code(code, held)), Some(key));
        }
    }
}
