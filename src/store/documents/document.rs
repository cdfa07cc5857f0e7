//! One document of the store, and the care that keeps it from being lost.
//!
//! The store holds the truth. Every change is laid over what was read a moment ago, so windows do
//! not undo each other's work, and is written twice, so that damage to one copy costs nothing.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use super::entry::{Entries, Entry};
use super::format::{self, Contents, Unreadable, VERSION};
use super::notice::{Notice, Notices};
use super::record::Record;
use crate::store::storage::{Storage, StorageError};

/// The endings of a document's name and of its spare copy's.
pub(crate) const ENDINGS: [&str; 2] = [".ron", ".bak"];

pub(crate) struct Document {
    /// Its own and its spare copy's.
    names: [String; 2],
    collection: &'static str,
    stored: Entries,
    /// What is stored, with the changes that are not.
    entries: Entries,
    /// The keys under which the two differ.
    unsaved: BTreeSet<String>,
    /// Why the last attempt to read or save failed.
    failure: Option<Notice>,
    /// The fingerprint of both copies when they were last found sound, to save parsing them again.
    last_seen: Option<u64>,
    is_outdated: bool,
    /// Whether the spare is not the only copy.
    has_original: bool,
}

impl Document {
    pub fn new(stem: &str, collection: &'static str) -> Document {
        Document {
            names: ENDINGS.map(|ending| [stem, ending].concat()),
            collection,
            stored: Entries::new(),
            entries: Entries::new(),
            unsaved: BTreeSet::new(),
            failure: None,
            last_seen: None,
            is_outdated: false,
            has_original: false,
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

    /// What keeps some changes from the store, if there are any.
    pub fn trouble(&self) -> Option<&Notice> {
        self.failure.as_ref().filter(|_| !self.unsaved.is_empty())
    }

    /// Changes a record here. [`Document::save`] then takes the change to the store.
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

    /// Catches up with the store, and mends what it can there. The caller holds the store's lock
    /// from now until it has saved.
    pub fn load(&mut self, storage: &dyn Storage, notices: &mut Notices) -> Result<(), Notice> {
        let loaded = self.read(storage, notices);
        if let Err(notice) = &loaded {
            notices.tell(notice.clone());
            self.failure = Some(notice.clone());
        }
        loaded
    }

    /// Saves the changes since a [`Document::load`] that went well. What the store does not take is
    /// kept for the next time.
    pub fn save(&mut self, storage: &dyn Storage) {
        let is_later = |key| self.stored.get(key).is_some_and(|entry| !entry.is_understood());
        self.failure = if self.unsaved.iter().any(is_later) {
            Some(Notice::Newer)
        } else if self.unsaved.is_empty() {
            None
        } else {
            let mut saved = self.write(storage, self.entries.clone());
            if saved == Err(StorageError::Full) && self.make_room(storage) {
                saved = self.write(storage, self.entries.clone());
            }
            saved.err().map(Notice::from)
        };
    }

    pub fn is_outdated(&self) -> bool {
        self.is_outdated
    }

    /// Rewrites a document of an older format, which gives it a checksum. It is tried once.
    pub fn upgrade(&mut self, storage: &dyn Storage, notices: &mut Notices) {
        if self.load(storage, notices).is_ok() && self.is_outdated {
            _ = self.write(storage, self.stored.clone());
        }
        self.is_outdated = false;
    }

    fn read(&mut self, storage: &dyn Storage, notices: &mut Notices) -> Result<(), Notice> {
        let copies = [storage.read(&self.names[0])?, storage.read(&self.names[1])?];
        let seen = fingerprint(copies.each_ref().map(Option::as_deref));
        if self.last_seen == Some(seen) {
            return Ok(());
        }
        self.last_seen = None;
        let Reading { sound, mut salvage, damaged } = Reading::of(&copies, self.collection)?;
        let version = sound.as_ref().map(|(version, _)| *version);
        if version.is_none() && !damaged.is_empty() {
            salvage.extend(self.entries.clone());
            self.unsaved.extend(salvage.keys().cloned());
            self.entries = salvage;
        }
        self.rest_on(sound.map(|(_, entries)| entries).unwrap_or_default());
        for &copy in &damaged {
            let kept_as = set_aside(storage, &self.names[copy])?;
            notices.tell(Notice::Damaged { kept_as, is_recovered: version.is_some() });
        }
        self.has_original = copies[0].is_some() && !damaged.contains(&0);
        let are_alike = copies[0] == copies[1];
        // Format 1 cannot tell which of two different copies is right, so neither is given up.
        self.is_outdated = version < Some(VERSION) && self.has_original && are_alike;
        // One sound copy is all it takes to lose nothing, so a failure here can wait.
        match version {
            Some(_) if !self.has_original => _ = self.write(storage, self.stored.clone()),
            Some(version) if !are_alike && (version == VERSION || !damaged.is_empty()) => {
                let original = String::from_utf8_lossy(copies[0].as_deref().unwrap_or_default());
                _ = storage.write(&self.names[1], &original);
            }
            _ => self.last_seen = damaged.is_empty().then_some(seen),
        }
        Ok(())
    }

    /// Lays the unsaved changes over what the store has now.
    fn rest_on(&mut self, stored: Entries) {
        let mut changed = std::mem::replace(&mut self.entries, stored.clone());
        self.stored = stored;
        for key in std::mem::take(&mut self.unsaved) {
            self.put(&key, changed.remove(&key));
        }
    }

    fn write(&mut self, storage: &dyn Storage, entries: Entries) -> Result<(), StorageError> {
        let text = format::write([(self.collection, &entries)]);
        storage.write(&self.names[0], &text)?;
        self.unsaved.retain(|key| entries.get(key) != self.entries.get(key));
        (self.stored, self.has_original, self.is_outdated) = (entries, true, false);
        let has_spare = storage.write(&self.names[1], &text).is_ok();
        self.last_seen = has_spare.then(|| fingerprint([Some(text.as_bytes()); 2]));
        Ok(())
    }

    /// Saves only the changes that shorten the document, and returns whether it did.
    fn make_room(&mut self, storage: &dyn Storage) -> bool {
        let length = |entries: &Entries, key| entries.get(key).map_or(0, |it| it.text().len());
        let mut shorter = self.stored.clone();
        for key in &self.unsaved {
            if length(&self.entries, key) < length(&self.stored, key) {
                assign(&mut shorter, key, self.entries.get(key).cloned());
            }
        }
        // A full disk has no room even for a shorter draft, until the spare gives up its own.
        shorter != self.stored
            && (self.write(storage, shorter.clone()).is_ok()
                || self.has_original
                    && storage.remove(&self.names[1]).is_ok()
                    && self.write(storage, shorter).is_ok())
    }
}

/// What the two copies of a document yield.
#[derive(Default)]
struct Reading {
    /// The version and the entries of the first sound copy.
    sound: Option<(u32, Entries)>,
    salvage: Entries,
    damaged: Vec<usize>,
}

impl Reading {
    fn of(copies: &[Option<Vec<u8>>; 2], collection: &str) -> Result<Reading, Notice> {
        let mut reading = Reading::default();
        for (copy, bytes) in copies.iter().enumerate() {
            let is_known_sound = reading.sound.is_some() && copies[0] == copies[1];
            let Some(bytes) = bytes.as_ref().filter(|_| !is_known_sound) else { continue };
            let mut contents = Contents::new();
            match (format::read(bytes, &mut contents), contents.remove(collection)) {
                (Err(Unreadable::Newer), _) => return Err(Notice::Newer),
                (Ok(version), Some(entries)) => _ = reading.sound.get_or_insert((version, entries)),
                (_, entries) => {
                    reading.damaged.push(copy);
                    reading.salvage.extend(entries.unwrap_or_default());
                }
            }
        }
        Ok(reading)
    }
}

fn assign(entries: &mut Entries, key: &str, entry: Option<Entry>) {
    match entry {
        Some(entry) => entries.insert(key.to_owned(), entry),
        None => entries.remove(key),
    };
}

fn fingerprint(copies: [Option<&[u8]>; 2]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(copies)
}

/// Moves a document to a name that nothing else has, and returns that name.
fn set_aside(storage: &dyn Storage, name: &str) -> Result<String, Notice> {
    let taken = storage.list()?;
    let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
    let free = names.find(|name| !taken.contains(name)).expect("the numbers outlast the names");
    storage.rename(name, &free)?;
    Ok(free)
}
