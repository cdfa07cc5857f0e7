//! Reads how the game was asked to start, and hands the screens to the platform.

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::play;
#[cfg(target_arch = "wasm32")]
pub use web::play;
