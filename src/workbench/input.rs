//! What a player does, in canvas pixels, whatever the device.

use super::Point;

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
