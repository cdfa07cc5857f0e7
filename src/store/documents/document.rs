//! One document of the store: what the storage has, and the changes that it has yet to take.
//!
//! The storage holds the truth. Every change is laid over what was read a moment ago, so windows
//! do not undo each other's work.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::copies::{Copies, Found};
use super::entry::{Entries, Entry};
use super::notice::{Notice, Notices, Obstacle};
use super::record::Record;
use crate::store::storage::{Storage, StorageError};

pub(crate) struct Document {
    copies: Copies,
    collection: &'static str,
    /// With those that were rescued.
    stored: Entries,
    /// What is stored, with the changes that are not.
    entries: Entries,
    /// The keys under which the two differ.
    unsaved: BTreeSet<String>,
    /// What is left of two damaged copies, until it has been written anew.
    rescued: Entries,
    /// What a busy storage was last given, so that it is not taken for another window's work.
    sent: Option<Entries>,
    /// Why the last attempt to read failed. Nothing is written until one succeeds.
    unread: Option<Obstacle>,
    /// Why the last attempt to read or save failed, waiting apart.
    failure: Option<Notice>,
}

impl Document {
    pub fn new(stem: &str, collection: &'static str) -> Document {
        Document {
            copies: Copies::new(stem, collection),
            collection,
            stored: Entries::new(),
            entries: Entries::new(),
            unsaved: BTreeSet::new(),
            rescued: Entries::new(),
            sent: None,
            unread: None,
            failure: None,
        }
    }

    pub fn collection(&self) -> &'static str {
        self.collection
    }

    pub fn entries(&self) -> &Entries {
        &self.entries
    }

    pub fn stored(&self) -> &Entries {
        &self.stored
    }

    pub fn get<T: Record>(&self, key: &str) -> Option<&T> {
        self.entries.get(key)?.record()
    }

    pub fn obstacle_to_reading(&self) -> Option<&Obstacle> {
        self.unread.as_ref()
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty() && self.rescued.is_empty()
    }

    pub fn has_saved(&self, key: &str) -> bool {
        !self.unsaved.contains(key)
    }

    /// What keeps some changes from the storage, if there are any and it is more than a short wait.
    pub fn trouble(&self) -> Option<&Notice> {
        self.failure.as_ref().filter(|_| !self.is_saved())
    }

    /// Changes a record here. [`Document::save`] then takes the change to the storage.
    pub fn set<T: Record>(&mut self, key: &str, record: T) {
        let entry = match self.entries.get(key) {
            Some(old) => old.succeeded_by(Rc::new(record)),
            None => Entry::new(Rc::new(record)),
        };
        self.put(key, Some(entry));
    }

    /// Replaces an entry whole, or with `None` removes it.
    pub fn put(&mut self, key: &str, entry: Option<Entry>) {
        match self.stored.get(key) == entry.as_ref() {
            true => self.unsaved.remove(key),
            false => self.unsaved.insert(key.to_owned()),
        };
        assign(&mut self.entries, key, entry);
    }

    /// Takes back every change that is not saved.
    pub fn revert(&mut self) {
        for key in std::mem::take(&mut self.unsaved) {
            assign(&mut self.entries, &key, self.stored.get(&key).cloned());
        }
    }

    /// Takes back the removals that the storage has refused, and returns whether there were any.
    /// Made later, they could hit what another window has brought again meanwhile.
    pub fn give_up_removals(&mut self) -> bool {
        let is_waiting =
            self.unread.as_ref().map_or(self.sent.is_some(), |it| *it == Obstacle::Busy);
        let is_refused = |key: &&String| !is_waiting && !self.entries.contains_key(*key);
        let refused: Vec<_> = self.unsaved.iter().filter(is_refused).cloned().collect();
        refused.iter().for_each(|key| self.put(key, self.stored.get(key).cloned()));
        !refused.is_empty()
    }

    /// Catches up with the storage. The caller holds its lock from now until it has saved.
    pub fn load(&mut self, storage: &dyn Storage, notices: &Notices) {
        self.unread = match self.copies.read(storage, notices) {
            Ok(Some(Found { entries, salvage, obstacle })) => {
                if let Some(salvage) = salvage {
                    self.rescued.extend(salvage.into_iter().chain(self.stored.clone()));
                }
                self.rebase_on(entries);
                obstacle
            }
            Ok(None) => None,
            Err(obstacle) => Some(obstacle),
        };
        if let Some(Obstacle::Trouble(notice)) = &self.unread {
            notices.tell(notice.clone());
            self.failure = Some(notice.clone());
        }
    }

    /// Saves the changes since [`Document::load`]. What the storage does not take is kept for the
    /// next time.
    pub fn save(&mut self, storage: &dyn Storage) {
        if self.unread.is_some() {
            return;
        }
        let is_later = |key| self.stored.get(key).is_some_and(|entry| !entry.is_understood());
        if self.unsaved.iter().any(is_later) {
            self.failure = Some(Notice::Newer);
        } else if self.is_saved() {
            (self.failure, self.sent) = (None, None);
        } else {
            let mut saved = self.write(storage, self.entries.clone());
            if saved == Err(StorageError::Full) && self.make_room(storage) {
                saved = self.write(storage, self.entries.clone());
            }
            match saved.map_err(Obstacle::from) {
                Ok(()) => self.failure = None,
                Err(Obstacle::Busy) => _ = self.sent.get_or_insert_with(|| self.entries.clone()),
                Err(Obstacle::Trouble(notice)) => (self.failure, self.sent) = (Some(notice), None),
            }
        }
    }

    pub fn is_outdated(&self) -> bool {
        self.copies.is_outdated
    }

    /// Rewrites a document of an older format, which gives it a checksum. It is tried once.
    pub fn upgrade(&mut self, storage: &dyn Storage, notices: &Notices) {
        self.load(storage, notices);
        if self.unread.is_none() && self.is_outdated() {
            _ = self.copies.write(storage, &self.stored);
        }
        self.copies.is_outdated = false;
    }

    /// Lays the unsaved changes over what the storage has now. Where another window has changed the
    /// same record the two are merged, and a change outlasts a removal.
    fn rebase_on(&mut self, mut stored: Entries) {
        self.rescued.retain(|key, _| !stored.contains_key(key));
        stored.extend(self.rescued.clone());
        let mut ours = std::mem::replace(&mut self.entries, stored.clone());
        let base = std::mem::replace(&mut self.stored, stored);
        let sent = self.sent.take_if(|_| base != self.stored);
        let keys = std::mem::take(&mut self.unsaved).into_iter();
        for key in keys.chain(sent.iter().flat_map(Entries::keys).cloned()).collect::<BTreeSet<_>>()
        {
            let (base, theirs) = (base.get(&key), self.stored.get(&key));
            let is_our_own = sent.as_ref().is_some_and(|sent| sent.get(&key) == theirs);
            let entry = match (ours.remove(&key), theirs) {
                (ours, _) if theirs == base || is_our_own => ours,
                (Some(ours), Some(theirs)) => Some(ours.rebased(base, theirs, self.collection)),
                (ours, theirs) => ours.or(theirs.cloned()),
            };
            self.put(&key, entry);
        }
    }

    fn write(&mut self, storage: &dyn Storage, entries: Entries) -> Result<(), StorageError> {
        self.copies.write(storage, &entries)?;
        self.unsaved.retain(|key| entries.get(key) != self.entries.get(key));
        (self.stored, self.rescued) = (entries, Entries::new());
        Ok(())
    }

    /// Saves only the changes that shorten the document, and returns whether it did.
    fn make_room(&mut self, storage: &dyn Storage) -> bool {
        let length = |entries: &Entries, key| entries.get(key).map_or(0, Entry::length);
        let mut shorter = self.stored.clone();
        for key in &self.unsaved {
            if length(&self.entries, key) < length(&self.stored, key) {
                assign(&mut shorter, key, self.entries.get(key).cloned());
            }
        }
        // A full disk has no room even for a shorter draft, until the spare gives up its own.
        shorter != self.stored
            && (self.write(storage, shorter.clone()).is_ok()
                || self.copies.remove_spare(storage) && self.write(storage, shorter).is_ok())
    }
}

fn assign(entries: &mut Entries, key: &str, entry: Option<Entry>) {
    match entry {
        Some(entry) => entries.insert(key.to_owned(), entry),
        None => entries.remove(key),
    };
}
