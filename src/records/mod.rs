//! Players, settings, history, statistics and the save format.
//!
//! [`Records`] is the way in. Nothing that it does can fail: what goes wrong with the store becomes
//! a [`Notice`] for the player, and play goes on from memory.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

mod backup;
mod collection;
mod document;
mod export;
mod format;
mod history;
#[cfg(any(test, feature = "workshop"))]
mod memory_store;
mod notice;
mod practice;
mod rating;
mod roster;
mod settings;
mod setup;
mod snakes;
mod statistics;
mod store;
mod stored_game;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use backup::Imported;
pub use collection::Record;
pub use format::Unreadable;
#[cfg(any(test, feature = "workshop"))]
pub use memory_store::MemoryStore;
pub use notice::Notice;
pub use practice::{Practice, SOLVED_TO_PASS};
pub use rating::Rating;
pub use roster::{MAX_NAME_LENGTH, NameError, PlayerId};
pub use settings::{PaletteChoice, Settings, Speed};
pub use setup::{Mode, Party, Setup, Start, UndoRule};
pub use statistics::{Outcome, Statistics, Tally};
pub use store::{Store, StoreError};
pub use stored_game::{Ending, GameId, Seat, StoredGame};

use collection::COLLECTIONS;
use document::Document;
use notice::Notices;

pub struct Records {
    store: Box<dyn Store>,
    /// By name: every small collection, and those months of the history that were asked for.
    documents: BTreeMap<String, Document>,
    notices: Notices,
    /// The last game that ended in this window.
    last_ended: Option<StoredGame>,
    revision: u64,
}

impl Records {
    /// Reads everything but the history, which waits until it is needed.
    pub fn open(store: Box<dyn Store>) -> Records {
        let (documents, notices) = Default::default();
        let mut records = Records { store, documents, notices, last_ended: None, revision: 0 };
        records.refresh();
        records
    }

    /// Catches up with what other windows have saved.
    pub fn refresh(&mut self) {
        let _lock = self.store.lock();
        self.catch_up();
        self.mend_history();
        self.revision += 1;
    }

    /// The next thing that the player has not been told yet.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notices.take()
    }

    /// Changes whenever the records may have, so that a screen knows when to look again.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn get<T: Record>(&self, key: &str) -> Option<&T> {
        Some(self.documents.get(T::COLLECTION)?.entries().get(key)?.as_record())
    }

    /// Every record of a type with its key, in the order of the keys.
    pub fn all<T: Record>(&self) -> impl Iterator<Item = (&str, &T)> {
        let entries = self.documents.get(T::COLLECTION).into_iter().flat_map(Document::entries);
        entries.map(|(key, value)| (key.as_str(), value.as_record()))
    }

    /// Changes a record as the store has it now, so that another window's change to it is kept, and
    /// saves. A new one starts from its default.
    pub fn update<T: Record + Default>(&mut self, key: &str, change: impl FnOnce(&mut T)) {
        self.change::<T>(|document| {
            let stored = document.entries().get(key);
            let mut record = stored.map_or_else(T::default, |value| value.as_record::<T>().clone());
            change(&mut record);
            document.set(key, Some(Rc::new(record)));
        });
    }

    fn change<T: Record>(&mut self, change: impl FnOnce(&mut Document)) {
        debug_assert!(COLLECTIONS.iter().any(|listed| listed.name == T::COLLECTION));
        let _lock = self.store.lock();
        self.edit(T::COLLECTION, T::COLLECTION, change);
        self.revision += 1;
    }

    /// Reads the small collections again, and saves what the store could not take before.
    fn catch_up(&mut self) {
        for collection in COLLECTIONS.iter().filter(|it| it.name != StoredGame::COLLECTION) {
            self.edit(collection.name, collection.name, |_| {});
        }
    }

    /// See [`Document::edit`].
    fn edit(
        &mut self,
        stem: &str,
        collection: &'static str,
        change: impl FnOnce(&mut Document),
    ) -> bool {
        let document = self.documents.entry(stem.to_owned());
        let document = document.or_insert_with(|| Document::new(stem, collection));
        document.edit(&*self.store, &mut self.notices, change)
    }
}

/// FNV-1a: quick on a few bytes and, unlike the standard hasher, the same in every build.
fn fnv_hash(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
