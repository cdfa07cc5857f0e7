//! One document of the store, and the care that keeps it from being lost.
//!
//! The store holds the truth. Every change is laid over what was read a moment ago, so windows do
//! not undo each other's work, and is written twice, so that damage to one copy costs nothing.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use super::collection::{Entries, Value};
use super::format::{self, Contents, Unreadable};
use super::notice::{Notice, Notices};
use super::store::Store;

/// The endings of a document's name and of its spare copy's.
pub(super) const ENDINGS: [&str; 2] = [".ron", ".bak"];

pub(super) struct Document {
    /// The name without its ending.
    stem: String,
    collection: &'static str,
    entries: Entries,
    /// Changes that the store does not have yet; `None` removes an entry.
    unsaved: BTreeMap<String, Option<Rc<dyn Value>>>,
    /// The fingerprint of both copies when they were last found sound, to save parsing them again.
    last_seen: Option<u64>,
}

impl Document {
    pub fn new(stem: &str, collection: &'static str) -> Document {
        let (entries, unsaved) = Default::default();
        Document { stem: stem.to_owned(), collection, entries, unsaved, last_seen: None }
    }

    pub fn entries(&self) -> &Entries {
        &self.entries
    }

    /// Changes an entry here. [`Document::edit`] then takes the change to the store.
    pub fn set(&mut self, key: &str, value: Option<Rc<dyn Value>>) {
        match &value {
            Some(value) => self.entries.insert(key.to_owned(), value.clone()),
            None => self.entries.remove(key),
        };
        self.unsaved.insert(key.to_owned(), value);
    }

    /// Catches up with the store, makes a change, and saves. Returns whether the store has it all;
    /// what it lacks is kept and tried again next time. The caller holds the store's lock.
    pub fn edit(
        &mut self,
        store: &dyn Store,
        notices: &mut Notices,
        change: impl FnOnce(&mut Document),
    ) -> bool {
        let loaded = self.load(store, notices);
        change(self);
        let saved =
            loaded.and_then(|needs_repair| match needs_repair || !self.unsaved.is_empty() {
                true => self.save(store),
                false => Ok(()),
            });
        saved.map_err(|notice| notices.tell(notice)).is_ok()
    }

    /// Returns whether the document needs writing again. After an error it must not be written.
    fn load(&mut self, store: &dyn Store, notices: &mut Notices) -> Result<bool, Notice> {
        let names = self.names();
        let copies = [store.read(&names[0])?, store.read(&names[1])?];
        let seen = fingerprint(copies.each_ref().map(Option::as_deref));
        if self.last_seen == Some(seen) {
            return Ok(false);
        }
        self.last_seen = None;
        let damaged = self.take_best(&copies)?;
        for (key, value) in std::mem::take(&mut self.unsaved) {
            self.set(&key, value);
        }
        let is_recovered = copies.iter().flatten().count() > damaged.len();
        for &copy in &damaged {
            let kept_as = set_aside(store, &names[copy])?;
            notices.tell(Notice::Damaged { kept_as, is_recovered });
        }
        let needs_repair = !damaged.is_empty() || matches!(copies, [None, Some(_)]);
        self.last_seen = (!needs_repair).then_some(seen);
        Ok(needs_repair)
    }

    /// Takes the entries of the first good copy or, with none, what the damaged ones still yield.
    /// Returns which are damaged.
    fn take_best(&mut self, copies: &[Option<Vec<u8>>; 2]) -> Result<Vec<usize>, Notice> {
        let (mut good, mut salvage, mut damaged) = (None, Entries::new(), Vec::new());
        for (copy, bytes) in copies.iter().enumerate() {
            let is_known_good = good.is_some() && copies[0] == copies[1];
            let Some(bytes) = bytes.as_ref().filter(|_| !is_known_good) else { continue };
            let mut contents = Contents::new();
            match (format::read(bytes, &mut contents), contents.remove(self.collection)) {
                (Err(Unreadable::Newer), _) => return Err(Notice::Newer),
                (Ok(()), Some(entries)) => good = good.or(Some(entries)),
                (_, entries) => {
                    damaged.push(copy);
                    salvage.extend(entries.unwrap_or_default());
                }
            }
        }
        match good {
            Some(entries) => self.entries = entries,
            None => self.entries.extend(salvage),
        }
        Ok(damaged)
    }

    fn save(&mut self, store: &dyn Store) -> Result<(), Notice> {
        let text = format::write([(self.collection, &self.entries)]);
        let [name, spare] = self.names();
        store.write(&name, &text)?;
        self.unsaved.clear();
        self.last_seen = Some(fingerprint([Some(text.as_bytes()); 2]));
        Ok(store.write(&spare, &text)?)
    }

    fn names(&self) -> [String; 2] {
        ENDINGS.map(|ending| [&self.stem, ending].concat())
    }
}

fn fingerprint(copies: [Option<&[u8]>; 2]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(copies)
}

/// Moves a document to a name that nothing else has, and returns that name.
fn set_aside(store: &dyn Store, name: &str) -> Result<String, Notice> {
    let taken = store.list()?;
    let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
    let free = names.find(|name| !taken.contains(name)).expect("the numbers outlast the names");
    store.rename(name, &free)?;
    Ok(free)
}
