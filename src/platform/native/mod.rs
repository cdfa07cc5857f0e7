//! The game in a window of its own, on Linux, Windows or macOS.

#[cfg(target_os = "linux")]
mod alarm;
mod background;
mod clipboard;
mod engine_thread;
mod files;
mod machine;
mod opening;
mod pacer;
mod panics;
mod png_file;
#[cfg(feature = "sound")]
mod speaker;
mod trace;
mod wayland_clipboard;
mod window_size;
#[cfg(windows)]
mod windows;

pub use opening::{report, run, traits};
pub use png_file::png_file;
