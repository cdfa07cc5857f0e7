//! The game in a window of its own, on Linux, Windows or macOS.

#[cfg(target_os = "linux")]
mod alarm;
mod clipboard;
mod files;
mod handler;
mod keys;
mod machine;
mod mouse;
mod opening;
mod pacer;
mod panics;
#[cfg(feature = "sound")]
mod speaker;
mod thinker;
mod trace;

pub use machine::Machine;
pub use opening::{run, traits};
