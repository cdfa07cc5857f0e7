//! Some documents of a storage, as far as they have been read.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::copies::{ENDINGS, FORMER_ENDING};
use super::document::Document;
use super::notice::{Notice, Notices, Obstacle};
use super::record::Record;
use crate::store::storage::Storage;

/// Whoever loads or saves holds the storage's lock.
pub(crate) struct Documents {
    storage: Rc<dyn Storage>,
    notices: Notices,
    /// By their names without the ending.
    documents: BTreeMap<String, Document>,
}

impl Documents {
    pub fn new(storage: &Rc<dyn Storage>, notices: &Notices) -> Documents {
        Documents {
            storage: Rc::clone(storage),
            notices: notices.clone(),
            documents: BTreeMap::new(),
        }
    }

    pub fn document(&self, stem: &str) -> Option<&Document> {
        self.documents.get(stem)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Document)> {
        self.documents.iter()
    }

    pub fn get<T: Record>(&self, key: &str) -> Option<&T> {
        self.document(T::COLLECTION)?.get(key)
    }

    /// Every record of a kind that lies in one document with its key, in the order of the keys.
    pub fn all<T: Record>(&self) -> impl Iterator<Item = (&str, &T)> {
        let entries = self.document(T::COLLECTION).into_iter().flat_map(Document::entries);
        entries.filter_map(|(key, entry)| Some((key.as_str(), entry.record()?)))
    }

    /// A document as it was last read, or an empty one.
    pub fn entry(&mut self, stem: &str, collection: &'static str) -> &mut Document {
        self.documents.entry(stem.to_owned()).or_insert_with(|| Document::new(stem, collection))
    }

    pub fn load(&mut self, stem: &str, collection: &'static str) {
        let (storage, notices) = (Rc::clone(&self.storage), self.notices.clone());
        self.entry(stem, collection).load(&*storage, &notices);
    }

    /// Catches up with a document, makes a change, and saves. Returns the document afterwards.
    pub fn edit(
        &mut self,
        stem: &str,
        collection: &'static str,
        change: impl FnOnce(&mut Document),
    ) -> &Document {
        self.load(stem, collection);
        change(self.entry(stem, collection));
        self.save(stem);
        if self.entry(stem, collection).give_up_removals() {
            self.notices.tell(Notice::NotDeleted);
        }
        self.entry(stem, collection)
    }

    /// Edits a kind that lies in one document.
    pub fn change<T: Record>(&mut self, change: impl FnOnce(&mut Document)) -> &Document {
        self.edit(T::COLLECTION, T::COLLECTION, change)
    }

    pub fn save(&mut self, stem: &str) {
        self.documents.get_mut(stem).into_iter().for_each(|it| it.save(&*self.storage));
    }

    pub fn revert(&mut self) {
        self.documents.values_mut().for_each(Document::revert);
    }

    /// Brings one document of an older format up to date, and returns whether there was one.
    pub fn upgrade_one(&mut self) -> bool {
        let outdated = self.documents.values_mut().find(|document| document.is_outdated());
        outdated.map(|document| document.upgrade(&*self.storage, &self.notices)).is_some()
    }

    /// The documents outside the library that the storage has, and those that it could not take.
    pub fn stems(&self) -> BTreeSet<String> {
        let names = self.storage.list().unwrap_or_else(|error| {
            if let Obstacle::Trouble(notice) = error.into() {
                self.notices.tell(notice);
            }
            Vec::new()
        });
        self.stems_with(&names)
    }

    /// Those among `names`, and those that have been read.
    pub fn stems_with(&self, names: &[String]) -> BTreeSet<String> {
        let endings = [ENDINGS[0], ENDINGS[1], FORMER_ENDING];
        let listed = names.iter().flat_map(|name| endings.map(|end| name.strip_suffix(end)));
        let mut stems = BTreeSet::new();
        stems.extend(listed.flatten().map(str::to_owned).chain(self.documents.keys().cloned()));
        stems
    }

    pub fn unsaved(&self) -> Vec<String> {
        self.iter().filter(|(_, it)| !it.is_saved()).map(|(stem, _)| stem.clone()).collect()
    }

    /// What keeps some changes from the storage, if there are any.
    pub fn trouble(&self) -> Option<Notice> {
        self.documents.values().find_map(Document::trouble).cloned()
    }
}
