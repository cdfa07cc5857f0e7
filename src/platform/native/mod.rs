//! The game in a window of its own, on Linux, Windows or macOS.

#[cfg(target_os = "linux")]
mod alarm;
mod clipboard;
mod files;
mod machine;
mod opening;
mod pacer;
mod panics;
mod reader;
mod shelf;
#[cfg(feature = "sound")]
mod speaker;
mod thinker;
mod trace;
mod window_size;

pub use opening::{run, traits};
