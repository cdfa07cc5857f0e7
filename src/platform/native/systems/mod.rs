//! What the window systems need beside miniquad.

#[cfg(target_os = "linux")]
pub mod alarm;
mod managed_window;
#[cfg(windows)]
pub mod windows;
#[cfg(target_os = "linux")]
mod x11;

use macroquad::miniquad::window::set_fullscreen;

pub use managed_window::{ManagedWindow, Mouse};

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
