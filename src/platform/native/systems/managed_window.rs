//! What each window system has to offer.

use crate::platform::native::window_size::Size;

/// The open window, as the desktop manages it.
pub trait ManagedWindow {
    fn is_full_screen(&self) -> bool;

    fn set_full_screen(&mut self, is_full: bool);

    /// Gives it the size that `choose` makes of the room on its screen. Systems that measure in
    /// points see to that themselves.
    fn place(&self, _choose: &dyn Fn(Size) -> Size) {}

    /// Looks for the mouse, on a system that does not tell when it leaves.
    fn find_mouse(&mut self) -> Option<Mouse> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "only Windows has to be asked")]
pub enum Mouse {
    Moving,
    JustLeft,
}
