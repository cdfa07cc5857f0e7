//! All that goes on whichever screen is up: the table, a controller for each seat, the one engine
//! client, and what is said and saved.
//!
//! [`Command`]s go into the [`Session`], which is ticked once a frame, and [`Event`]s come out.

pub mod coach;
mod command;
mod contexts;
mod engine_client;
mod event;
mod live;
mod play;
mod preferences;
mod records;
mod snakes;
mod state;
pub mod study;
#[cfg(test)]
mod tests;

pub use command::Command;
pub use contexts::{
    CoachContext, FolderContext, PlayContext, RecordsContext, ScreenContext, SnakeContext,
};
pub use engine_client::{EngineClient, JobChain, PendingJob};
pub use event::Event;
pub use live::{Contact, FriendNews, Live, LiveCommand, LiveEvent};
pub use play::active_game::ActiveGame;
pub use play::controller::StandIn;
pub use play::earnings::Earnings;
pub use play::honours::{Honour, Sequel, brings_ending};
pub use play::link_games::LinkGames;
pub use play::names::{move_in_words, seat_names};
pub use preferences::{Overrides, Preferences};
pub use records::command::{OpenedGames, RecordsCommand, RecordsEvent};
pub use records::library::Library;
pub use records::statistics_cache::StatisticsCache;
pub use snakes::{SnakeCommand, SnakeEvent, SnakeSelection};
pub use state::Session;
