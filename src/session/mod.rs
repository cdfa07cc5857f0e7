//! All that goes on whichever screen is up: the table, a controller for each seat, the one engine
//! client, and what is said and saved.
//!
//! [`Command`]s go into the [`Session`], which is ticked once a frame, and [`Event`]s come out.

mod career;
mod command;
mod controller;
mod correspondence;
mod earnings;
mod engine_client;
mod event;
mod keeper;
mod lending;
mod library;
mod mailbag;
mod names;
mod outlook;
mod preferences;
mod reactions;
mod running;
mod sitting;
mod snake_visit;
pub mod study;
#[cfg(test)]
mod tests;

pub use career::Career;
pub use command::Command;
pub use controller::StandIn;
pub use earnings::Earnings;
pub use engine_client::{EngineClient, Errand, Inquiry};
pub use event::Event;
pub use lending::{Archive, Clubhouse, Coach, Drawer, Loan, Lobby};
pub use library::{Library, LibraryNews};
pub use mailbag::Mailbag;
pub use names::{move_in_words, seat_names};
pub use preferences::{Overrides, Preferences};
pub use running::Session;
pub use sitting::Sitting;
pub use snake_visit::Visit;
