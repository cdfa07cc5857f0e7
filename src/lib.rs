//! Reversi rules, a strong engine, and the formats in which players exchange games.
//!
//! The stable interface is [`engine`] and [`notation`]. Neither touches a file, a clock or a
//! window, and both build with `--no-default-features`.
//!
//! ```
//! use giga_reversi::engine::{Color, Game, Position};
//!
//! let mut game = Game::new(Position::OTHELLO);
//! game.play("f5".parse()?)?;
//! assert_eq!(game.position().count(Color::Black), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Without the window, much of what only the game uses has no caller.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]
// In a browser, neither has what only the command line uses.
#![cfg_attr(all(feature = "window", target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod coach;
pub mod engine;
mod jobs;
pub mod notation;
mod store;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod cli;

#[allow(dead_code, reason = "only the page receives packs")]
mod assets;
mod audio;
#[cfg(feature = "window")]
mod entry;
#[cfg(test)]
mod mutation;
#[cfg(feature = "window")]
mod narrator;
mod platform;
mod records;
#[cfg(any(feature = "window", feature = "server"))]
// Without the server, the relay's half of the conversation has no caller.
#[cfg_attr(not(feature = "server"), allow(dead_code))]
mod relay;
#[cfg(feature = "window")]
mod screens;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "window")]
mod session;
mod snakes;
#[cfg(feature = "window")]
mod table;
mod text;
#[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
mod trainer;
#[cfg(feature = "window")]
mod workbench;

#[cfg(feature = "window")]
#[doc(hidden)]
pub use crate::entry::play;
#[cfg(all(feature = "worker", target_arch = "wasm32"))]
#[doc(hidden)]
pub use crate::platform::worker::{serve_engine, serve_reader};
#[cfg(feature = "server")]
#[doc(hidden)]
pub use crate::server::run as serve;

/// The insides that the trainer and the benchmarks need. No stable interface.
#[cfg(all(feature = "workshop", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod workshop {
    pub use crate::platform::FolderStorage;
    pub use crate::trainer::run as train;
    pub mod engine {
        pub use crate::engine::eval::Network;
        pub use crate::engine::kernel::*;
        pub use crate::engine::rules::board::Board;
        pub use crate::engine::rules::score::DISC;
        pub use crate::engine::search::{Horizon, Search, Window};

        pub fn board(position: crate::engine::Position) -> Board {
            position.board()
        }
    }
    pub mod notation {
        pub use crate::notation::reading::import::Import;
    }
    pub mod review {
        pub use crate::coach::review::*;
        pub use crate::jobs::{Brain, Job, Listener, Report};
    }
    pub mod records {
        pub use crate::records::*;
        pub use crate::store::*;
    }
    #[cfg(feature = "server")]
    pub mod relay {
        pub use crate::relay::*;
    }
    pub mod snakes {
        pub use crate::snakes::*;
    }
    pub mod voice {
        pub use crate::audio::*;
        pub use crate::text::Language;
    }
}
