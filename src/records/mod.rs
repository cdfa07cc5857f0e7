//! Players, settings, history, statistics and the save format.
//!
//! [`Records`] is the way in. Nothing that it does can fail: what goes wrong with the store becomes
//! a [`Notice`] for the player, play goes on from memory, and saving is tried again.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

mod backup;
mod by_link;
mod collections;
mod document;
mod entry;
mod export;
mod facade;
mod filing;
mod format;
mod game_id;
mod hash;
mod history;
mod import;
mod import_report;
mod later_fields;
pub mod library;
mod matching;
#[cfg(any(test, feature = "workshop"))]
mod memory_store;
mod notice;
mod player;
mod practice;
mod rating;
mod record;
mod rematch;
mod roster;
mod saved_game;
mod saved_study;
mod settings;
mod setup;
mod shelf;
mod snakes;
mod standing;
mod statistics;
mod store;
mod stored_game;
mod studies;
#[cfg(test)]
mod tests;
mod time_control;
mod version_1;

pub use by_link::Stage;
pub use facade::Records;
pub use format::Unreadable;
pub use game_id::GameId;
pub use import::ImportPlan;
pub use import_report::{Added, Imported};
pub use matching::Doubt;
#[cfg(any(test, feature = "workshop"))]
pub use memory_store::MemoryStore;
pub use notice::Notice;
pub use player::{MAX_NAME_LENGTH, PlayerId, Seat};
pub use practice::{NextStep, Practice, SOLVED_TO_PASS};
pub use roster::NameError;
pub use settings::{PaletteChoice, Settings, Speed};
pub use setup::{Mode, Party, Setup, Start, UndoRule};
pub use standing::{Outcome, Standing};
pub use statistics::{Statistics, Tally};
pub use store::{Store, StoreError};
pub use stored_game::{Ending, Link, StoredGame};
pub use studies::StudyKey;
pub use time_control::{Clocks, TimeControl};
