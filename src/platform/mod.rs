//! Native and web versions of the window, storage, speaker, clipboard, clock and background thinking.
//!
//! `native` and `web` each offer a `Machine`, which `window` drives from macroquad's loop.

#[cfg(feature = "window")]
pub mod fit;
#[cfg(not(target_arch = "wasm32"))]
mod folder_storage;
#[cfg(not(target_arch = "wasm32"))]
pub mod game_file;
#[cfg(feature = "window")]
mod input;
#[cfg(feature = "window")]
mod keys;
#[cfg(feature = "window")]
mod messages;
#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
mod native;
#[cfg(feature = "window")]
mod network;
#[cfg(feature = "window")]
mod picture;
#[cfg(feature = "window")]
mod pointer;
#[cfg(all(feature = "window", target_arch = "wasm32"))]
mod web;
#[cfg(not(target_arch = "wasm32"))]
pub mod whole_file;
#[cfg(feature = "window")]
mod window;
#[cfg(feature = "window")]
mod window_system;
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
pub mod worker;

#[cfg(not(target_arch = "wasm32"))]
pub use folder_storage::FolderStorage;
#[cfg(feature = "window")]
pub use messages::*;
#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
pub use native::*;
#[cfg(feature = "window")]
pub use network::{HomeServer, NetworkEvent, NetworkRequest, Site};
#[cfg(all(feature = "window", target_arch = "wasm32"))]
pub use web::*;
