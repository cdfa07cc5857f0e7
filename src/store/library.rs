//! The library's collections: a document each, read only when the library is needed.

use std::rc::Rc;

use super::documents::document::Document;
use super::documents::notice::{Notice, Obstacle};
use super::documents::record::Record;
use super::state::Store;
use super::storage::{LIBRARY_FOLDER, StorageError};
use crate::records::hash::fnv_hash;
use crate::records::library::{Collection, Gain, share_out};
use crate::records::preparation::Games;

/// How far the reading of the library has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LibraryState {
    /// There is more to do at once.
    Reading,
    /// There is more to do when the storage says that it has changed.
    Waiting,
    Read,
}

impl Store {
    /// Has [`Store::read_library`] look at every collection again.
    pub fn recheck_library(&mut self) {
        self.library_to_read = None;
    }

    /// Catches up with the stored collections, as far as the first that is new here.
    pub fn read_library(&mut self) -> LibraryState {
        let mut stems = match self.library_to_read.take() {
            Some(stems) => stems,
            None => match self.storage.list_library() {
                Ok(names) => self.library.stems_with(&names).into_iter().collect(),
                Err(StorageError::Busy) => return LibraryState::Waiting,
                Err(_) => {
                    self.notices.tell(Notice::LibraryUnread);
                    Vec::new()
                }
            },
        };
        let mut state = LibraryState::Read;
        while state == LibraryState::Read
            && let Some(stem) = stems.pop()
        {
            let is_known = self.library.document(&stem).is_some_and(|it| !is_busy(it));
            if self.change(|it| is_busy(it.library.edit(&stem, Collection::COLLECTION, |_| {}))) {
                stems.push(stem);
                state = LibraryState::Waiting;
            } else if !is_known && !stems.is_empty() {
                state = LibraryState::Reading;
            }
        }
        self.library_to_read = Some(stems);
        state
    }

    /// Those that have been read, each with its id.
    pub fn collections(&self) -> Vec<(String, Rc<Collection>)> {
        let entries = self.library.iter().flat_map(|(_, document)| document.entries());
        entries.filter_map(|(id, entry)| Some((id.clone(), entry.shared_record()?))).collect()
    }

    /// Merges the games of a file into the library, which has been read.
    pub fn add_to_library(&mut self, file: &Collection) -> Gain {
        let id = fnv_hash(file.name.bytes().chain(file.fingerprint().to_le_bytes()));
        self.merge_collection(&format!("{id:016x}"), file)
    }

    /// Changes a collection as the storage has it now, unless it has been deleted.
    pub fn update_collection(&mut self, id: &str, change: impl FnOnce(&mut Collection)) {
        self.edit_collection(id, |document| {
            if let Some(mut collection) = document.get::<Collection>(id).cloned() {
                change(&mut collection);
                document.set(id, collection);
            }
        });
    }

    /// Saves what was waiting for its room, too.
    pub fn delete_collection(&mut self, id: &str) {
        self.edit_collection(id, |document| document.put(id, None));
        let scouted = Games::Collection(id.to_owned());
        for player in self.players() {
            if self.preparation(player).scope.games == scouted {
                self.update_preparation(player, |it| it.scope.games = Games::Library);
            }
        }
        self.retry();
    }

    /// Each game joins its copy, wherever in the library that is. See [`share_out`] for the others.
    pub(super) fn merge_collection(&mut self, id: &str, incoming: &Collection) -> Gain {
        let known = self.collections();
        let library: Vec<_> = known.iter().map(|(_, collection)| &**collection).collect();
        let shares = share_out(&library, incoming, known.iter().position(|(it, _)| it == id));
        let places = known.iter().map(|(id, it)| (&id[..], Some(it))).chain([(id, None)]);
        let mut gain = Gain::default();
        for ((target, read), share) in places.zip(shares).filter(|(_, share)| !share.is_empty()) {
            let mut collection = read.map(|it| Collection::clone(it)).unwrap_or_default();
            if target == id {
                collection.take_name(incoming);
            }
            gain += collection.take_in(incoming, &share);
            if read.is_none_or(|read| **read != collection) {
                // Saving merges it with whatever another window has made of it since it was read.
                self.library
                    .entry(&stem_of(target), Collection::COLLECTION)
                    .set(target, collection);
                self.edit_collection(target, |_| {});
            }
        }
        gain
    }

    fn edit_collection(&mut self, id: &str, change: impl FnOnce(&mut Document)) {
        self.change(|store| _ = store.library.edit(&stem_of(id), Collection::COLLECTION, change));
    }
}

/// Whether a key from a backup is fit to name a document.
pub(super) fn is_collection_id(key: &str) -> bool {
    key.len() == 16 && key.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn stem_of(id: &str) -> String {
    [LIBRARY_FOLDER, id].concat()
}

/// A deletion under way counts, or the same games could be called kept just before they go.
fn is_busy(document: &Document) -> bool {
    document.obstacle_to_reading() == Some(&Obstacle::Busy)
        || document.entries().is_empty() && !document.is_saved()
}
