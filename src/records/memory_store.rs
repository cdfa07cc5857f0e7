//! The store for tests and benchmarks.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::store::{Store, StoreError};

/// A store that lasts as long as the program. Its clones share their documents, as two windows do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore(Rc<RefCell<Memory>>);

#[derive(Debug, Default)]
struct Memory {
    documents: BTreeMap<String, Vec<u8>>,
    failure: Option<StoreError>,
    quota: Option<usize>,
}

impl MemoryStore {
    /// Makes every change fail in this way, or with `None` succeed again.
    pub fn set_failure(&self, failure: Option<StoreError>) {
        self.0.borrow_mut().failure = failure;
    }

    /// Refuses to grow beyond so many bytes, as a browser does.
    pub fn set_quota(&self, bytes: Option<usize>) {
        self.0.borrow_mut().quota = bytes;
    }

    /// The bytes of all names and documents.
    pub fn size(&self) -> usize {
        self.0.borrow().documents.iter().map(|(name, bytes)| name.len() + bytes.len()).sum()
    }

    /// Changes a document behind the program's back, as damage does.
    pub fn plant(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.0.borrow_mut().documents.insert(name.to_owned(), bytes.into());
    }

    fn allow_change(&self) -> Result<(), StoreError> {
        self.0.borrow().failure.map_or(Ok(()), Err)
    }
}

impl Store for MemoryStore {
    fn list(&self) -> Result<Vec<String>, StoreError> {
        Ok(self.0.borrow().documents.keys().cloned().collect())
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.0.borrow().documents.get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.allow_change()?;
        let old = self.0.borrow().documents.get(name).map_or(0, |old| name.len() + old.len());
        let growth = (name.len() + text.len()).saturating_sub(old);
        if growth > 0 && self.0.borrow().quota.is_some_and(|quota| self.size() + growth > quota) {
            return Err(StoreError::Full);
        }
        self.plant(name, text);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StoreError> {
        self.allow_change()?;
        let documents = &mut self.0.borrow_mut().documents;
        let moved = documents.remove(from).map(|bytes| (to.to_owned(), bytes));
        documents.extend(moved);
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.allow_change().map(|()| _ = self.0.borrow_mut().documents.remove(name))
    }

    fn utc_offset_at(&self, _unix: i64) -> i32 {
        0
    }
}
