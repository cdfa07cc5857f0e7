//! A store with the documents that have been read from it.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};

use super::document::{Document, ENDINGS};
use super::kinds::RECORD_KINDS;
use super::notice::{Notice, Notices};
use super::record::Record;
use super::saved_game::Filed;
use crate::store::storage::Storage;

pub(crate) struct Documents {
    pub storage: Box<dyn Storage>,
    /// By name: every small collection, and those months of the history that were asked for.
    documents: BTreeMap<String, Document>,
    notices: Notices,
}

impl Documents {
    pub fn new(storage: Box<dyn Storage>) -> Documents {
        Documents { storage, documents: BTreeMap::new(), notices: Notices::default() }
    }

    /// Whoever edits holds this.
    pub fn lock(&self) -> Option<Box<dyn Any>> {
        self.storage.lock()
    }

    pub fn document(&self, stem: &str) -> Option<&Document> {
        self.documents.get(stem)
    }

    pub fn get<T: Record>(&self, key: &str) -> Option<&T> {
        self.document(T::COLLECTION)?.get(key)
    }

    /// Every record of a small collection with its key, in the order of the keys.
    pub fn all<T: Record>(&self) -> impl Iterator<Item = (&str, &T)> {
        let entries = self.document(T::COLLECTION).into_iter().flat_map(Document::entries);
        entries.filter_map(|(key, entry)| Some((key.as_str(), entry.record()?)))
    }

    /// Catches up with a document, makes a change, and saves. Returns the document afterwards.
    pub fn edit(
        &mut self,
        stem: &str,
        collection: &'static str,
        change: impl FnOnce(&mut Document),
    ) -> &mut Document {
        let had_trouble = self.trouble().is_some();
        let document = self.documents.entry(stem.to_owned());
        let document = document.or_insert_with(|| Document::new(stem, collection));
        let loaded = document.load(&*self.storage, &mut self.notices);
        change(document);
        if loaded.is_ok() {
            document.save(&*self.storage);
        }
        if had_trouble && self.trouble().is_none() {
            self.notices.end_trouble();
        }
        self.documents.get_mut(stem).expect("it was just entered")
    }

    /// Edits a small collection, which is one document.
    pub fn change<T: Record>(&mut self, change: impl FnOnce(&mut Document)) -> &mut Document {
        self.edit(T::COLLECTION, T::COLLECTION, change)
    }

    /// Reads the small collections again, and saves whatever the store could not take before.
    pub fn catch_up(&mut self) {
        for collection in RECORD_KINDS.iter().filter(|it| it.name != Filed::COLLECTION) {
            self.edit(collection.name, collection.name, |_| {});
        }
        let waiting = self.documents.iter().filter(|(_, document)| document.trouble().is_some());
        let months = waiting.filter(|(_, document)| document.collection() == Filed::COLLECTION);
        for month in months.map(|(stem, _)| stem.clone()).collect::<Vec<_>>() {
            self.edit(&month, Filed::COLLECTION, |_| {});
        }
    }

    /// Brings one document of an older format up to date, and returns whether there was one.
    pub fn upgrade_one(&mut self) -> bool {
        let outdated = self.documents.values_mut().find(|document| document.is_outdated());
        outdated.map(|document| document.upgrade(&*self.storage, &mut self.notices)).is_some()
    }

    /// The documents that the store has, and those that it could not take, without their endings.
    pub fn stems(&mut self) -> BTreeSet<String> {
        let names = self.storage.list().map_err(|error| self.notices.tell(error.into()));
        let names = names.unwrap_or_default();
        let stems = names.iter().flat_map(|name| ENDINGS.map(|end| name.strip_suffix(end)));
        let stems = stems.flatten().chain(self.documents.keys().map(String::as_str));
        stems.map(str::to_owned).collect()
    }

    /// What keeps some changes from the store, if there are any.
    pub fn trouble(&self) -> Option<&Notice> {
        self.documents.values().find_map(Document::trouble)
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notices.tell(notice);
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        if let Some(trouble) = self.trouble().cloned() {
            self.notices.tell(trouble);
        }
        self.notices.take()
    }
}
