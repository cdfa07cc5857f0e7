//! Native and web twins: window, storage, speaker, clipboard, clock and background thinking.

#[cfg(feature = "window")]
mod messages;
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
pub mod worker;

#[cfg(feature = "window")]
pub use messages::*;
