//! Native and web twins: window, storage, speaker, clipboard, clock and background thinking.

#[cfg(feature = "window")]
mod messages;

#[cfg(feature = "window")]
pub use messages::*;
