//! Native and web twins: window, storage, speaker, clipboard, clock and background thinking.

#[cfg(not(target_arch = "wasm32"))]
mod folder_store;
#[cfg(feature = "window")]
mod messages;
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
pub mod worker;

#[cfg(not(target_arch = "wasm32"))]
pub use folder_store::FolderStore;
#[cfg(feature = "window")]
pub use messages::*;
