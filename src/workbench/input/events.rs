//! What a player does, in canvas pixels, whatever the device.

use crate::workbench::Point;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Moved(Point),
    Pressed(Point, Pointer),
    Released(Point),
    /// The pointer left the window, or the system took a touch away.
    Left,
    /// Rows to scroll; positive goes down.
    Wheel(i32),
    Key(Key),
    /// A phone's keyboard changed the focused string gadget to this text.
    #[allow(dead_code, reason = "only the page has such a keyboard")]
    Edited(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Mouse,
    Finger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A printable character as the keyboard layout gives it, space included.
    Char(char),
    /// A lower-case letter with Ctrl or Cmd held.
    Command(char),
    /// F1 is `Function(1)`.
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Delete,
}

impl Key {
    /// The step of an arrow key, to the right and down.
    pub fn direction(self) -> Option<(i32, i32)> {
        match self {
            Key::Left => Some((-1, 0)),
            Key::Right => Some((1, 0)),
            Key::Up => Some((0, -1)),
            Key::Down => Some((0, 1)),
            _ => None,
        }
    }

    /// Whether the key works the focused gadget.
    pub fn activates(self) -> bool {
        matches!(self, Key::Enter | Key::Char(' '))
    }
}
