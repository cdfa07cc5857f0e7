//! What the window systems need beside miniquad.

#[cfg(target_os = "linux")]
pub mod alarm;
#[cfg(windows)]
pub mod windows;
#[cfg(target_os = "linux")]
mod x11;

use macroquad::miniquad::window::set_fullscreen;

use super::window_size::Size;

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

/// The window of this class.
#[allow(unused_variables, reason = "only X11 goes by the class")]
pub fn managed_window(class: &str) -> Box<dyn ManagedWindow> {
    #[cfg(target_os = "linux")]
    if let Some(window) = x11::X11Window::find(class) {
        return Box::new(window);
    }
    #[cfg(windows)]
    if let Some(window) = windows::Win32Window::find() {
        return Box::new(window);
    }
    Box::new(ThroughMiniquad { is_full: false })
}

/// Under Wayland and on macOS, where miniquad finds its way back from full screen.
struct ThroughMiniquad {
    is_full: bool,
}

impl ManagedWindow for ThroughMiniquad {
    fn is_full_screen(&self) -> bool {
        self.is_full
    }

    fn set_full_screen(&mut self, is_full: bool) {
        self.is_full = is_full;
        set_fullscreen(is_full);
    }
}
