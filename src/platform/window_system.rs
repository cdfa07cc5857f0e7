//! The systems that show the window, and the differences that miniquad lets through.

use std::env;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowSystem {
    Browser,
    Windows,
    MacOs,
    X11,
    Wayland,
}

impl WindowSystem {
    /// miniquad's own choice on Linux covers a missing X library, but not a missing X server.
    pub fn here() -> WindowSystem {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        if cfg!(target_arch = "wasm32") {
            WindowSystem::Browser
        } else if cfg!(windows) {
            WindowSystem::Windows
        } else if cfg!(target_os = "macos") {
            WindowSystem::MacOs
        } else if is_set("WAYLAND_DISPLAY") && !is_set("DISPLAY") {
            WindowSystem::Wayland
        } else {
            WindowSystem::X11
        }
    }

    /// How far the wheel turns to scroll by one row.
    pub fn wheel_notch(self) -> f32 {
        match self {
            WindowSystem::Browser => 50.0,
            WindowSystem::Windows => 120.0,
            WindowSystem::MacOs | WindowSystem::Wayland => 10.0,
            WindowSystem::X11 => 1.0,
        }
    }

    /// Whether a window is asked for in the desktop's points, and not in the screen's own pixels.
    pub fn measures_in_points(self) -> bool {
        matches!(self, WindowSystem::MacOs | WindowSystem::Wayland)
    }

    /// If not, a pointer drawn by the game would stay behind.
    pub fn tells_when_mouse_leaves(self) -> bool {
        self != WindowSystem::Wayland
    }

    /// Whether a key's character comes before its code.
    pub fn types_first(self) -> bool {
        self == WindowSystem::X11
    }
}
