//! The store for tests and benchmarks.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Store, StoreError};

/// A store that lasts as long as the program. Its clones share their documents, as two windows do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<Memory>>);

#[derive(Debug, Default)]
struct Memory {
    documents: BTreeMap<String, String>,
    failure: Option<StoreError>,
}

impl MemoryStore {
    /// Makes every change fail in this way, or with `None` succeed again.
    pub fn set_failure(&self, failure: Option<StoreError>) {
        self.0.borrow_mut().failure = failure;
    }

    fn change(&self, change: impl FnOnce(&mut BTreeMap<String, String>)) -> Result<(), StoreError> {
        let memory = &mut *self.0.borrow_mut();
        memory.failure.map_or(Ok(()), Err).map(|()| change(&mut memory.documents))
    }
}

impl Store for MemoryStore {
    fn list(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.0.borrow().documents.keys().cloned().collect())
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.0.borrow().documents.get(name).map(|text| text.clone().into_bytes()))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.change(|documents| drop(documents.insert(name.to_owned(), text.to_owned())))
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StoreError> {
        self.change(|documents| {
            let moved = documents.remove(from).map(|text| (to.to_owned(), text));
            documents.extend(moved);
        })
    }
}
