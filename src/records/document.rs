//! One document of the store, and the care that keeps it from being lost.
//!
//! The store holds the truth. Every change is laid over what was read a moment ago, so windows do
//! not undo each other's work, and is written twice, so that damage to one copy costs nothing.

use std::collections::BTreeMap;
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
}

impl Document {
    pub fn new(stem: &str, collection: &'static str) -> Document {
        let (entries, unsaved) = Default::default();
        Document { stem: stem.to_owned(), collection, entries, unsaved }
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
        let mut damaged = Vec::new();
        let mut best = Entries::new();
        let mut good_copy = None;
        for (copy, name) in self.names().into_iter().enumerate() {
            let Some(bytes) = store.read(&name)? else { continue };
            let mut contents = Contents::new();
            let outcome = format::read(&bytes, &mut contents);
            match (outcome, contents.remove(self.collection)) {
                (Err(Unreadable::Newer), _) => return Err(Notice::Newer),
                (Ok(()), Some(entries)) => {
                    best.extend(entries);
                    good_copy = Some(copy);
                    break;
                }
                (_, salvage) => {
                    damaged.push(name);
                    // Part of a damaged copy is better than nothing, but worse than a good one.
                    self.entries.extend(salvage.unwrap_or_default());
                }
            }
        }
        if good_copy.is_some() {
            self.entries = best;
        }
        for (key, value) in std::mem::take(&mut self.unsaved) {
            self.set(&key, value);
        }
        for name in &damaged {
            let kept_as = set_aside(store, name)?;
            notices.tell(Notice::Damaged { kept_as, is_recovered: good_copy.is_some() });
        }
        Ok(!damaged.is_empty() || good_copy.is_some_and(|copy| copy > 0))
    }

    fn save(&mut self, store: &dyn Store) -> Result<(), Notice> {
        let text = format::write([(self.collection, &self.entries)]);
        let [name, spare] = self.names();
        store.write(&name, &text)?;
        self.unsaved.clear();
        Ok(store.write(&spare, &text)?)
    }

    fn names(&self) -> [String; 2] {
        ENDINGS.map(|ending| [&self.stem, ending].concat())
    }
}

/// Moves a document to a name that nothing else has, and returns that name.
fn set_aside(store: &dyn Store, name: &str) -> Result<String, Notice> {
    let taken = store.list()?;
    let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
    let free = names.find(|name| !taken.contains(name)).expect("the numbers outlast the names");
    store.rename(name, &free)?;
    Ok(free)
}
