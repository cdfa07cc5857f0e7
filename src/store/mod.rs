//! Keeps the records safe: documents, checksums, spare copies, retries, migrations and backups.
//!
//! [`Store`] is the way in. Nothing that it does can fail: what goes wrong with the storage becomes
//! a [`Notice`] for the player, play goes on from memory, and saving is tried again.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

mod backup;
mod documents;
mod games;
mod library;
#[cfg(any(test, feature = "workshop"))]
mod memory_storage;
mod roster;
mod state;
mod storage;
mod studies;
#[cfg(test)]
mod tests;

pub use backup::import::ImportUnderWay;
pub use backup::plan::{ImportAnswer, ImportPlan, ImportQuestion};
pub use backup::report::{Added, Imported};
pub use documents::format::{Unreadable, is_backup};
pub use documents::notice::Notice;
pub use library::LibraryState;
#[cfg(any(test, feature = "workshop"))]
pub use memory_storage::MemoryStorage;
pub use roster::NameError;
pub use state::Store;
pub use storage::{LIBRARY_FOLDER, Storage, StorageError};
pub use studies::{ListedStudy, StudyKey};
