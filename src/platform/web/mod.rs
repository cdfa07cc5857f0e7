//! The game in a browser. The scripts in `assets/web/` are the other side.

mod bridge;
mod events;
mod local_storage;
mod machine;
mod music;
mod opening;
mod png_file;

pub use local_storage::LocalStorage;
pub use opening::{parameter, run, traits};
pub use png_file::png_file;
