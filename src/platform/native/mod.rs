//! The game in a window of its own, on Linux, Windows or macOS.

mod background;
mod clipboard;
mod engine_thread;
mod files;
mod game_readers;
mod machine;
mod network;
mod opening;
mod pacer;
mod panics;
mod png_file;
#[cfg(feature = "sound")]
mod speaker;
mod systems;
mod trace;
mod wall_clock;
mod window_size;

pub use opening::{report, run, traits};
pub use png_file::png_file;
