//! The store for tests and benchmarks.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::storage::{LIBRARY_FOLDER, Storage, StorageError};

/// A store that lasts as long as the program. Its clones share their documents, as two windows do.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Rc<RefCell<Memory>>);

#[derive(Debug, Default)]
struct Memory {
    documents: BTreeMap<String, Vec<u8>>,
    failure: Option<StorageError>,
    quota: Option<usize>,
    is_disk: bool,
    /// How many more changes it takes.
    life: Option<usize>,
}

impl MemoryStorage {
    /// Makes every change fail in this way, or with `None` succeed again.
    pub fn set_failure(&self, failure: Option<StorageError>) {
        self.0.borrow_mut().failure = failure;
    }

    /// Refuses to grow beyond so many bytes, as a browser does.
    pub fn set_quota(&self, bytes: Option<usize>) {
        self.0.borrow_mut().quota = bytes;
    }

    /// Like a disk of that size, it needs room for a new text while it still has the old.
    pub fn set_disk_size(&self, bytes: usize) {
        self.set_quota(Some(bytes));
        self.0.borrow_mut().is_disk = true;
    }

    /// It takes so many changes, and then the power is gone.
    pub fn fail_after(&self, changes: usize) {
        self.0.borrow_mut().life = Some(changes);
    }

    /// The bytes of all names and documents.
    pub fn size(&self) -> usize {
        self.0.borrow().documents.iter().map(|(name, bytes)| name.len() + bytes.len()).sum()
    }

    /// One with the same documents, which shares nothing with this.
    pub fn copy(&self) -> MemoryStorage {
        let documents = self.0.borrow().documents.clone();
        MemoryStorage(Rc::new(RefCell::new(Memory { documents, ..Memory::default() })))
    }

    /// Changes a document behind the program's back, as damage does.
    pub fn plant(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.0.borrow_mut().documents.insert(name.to_owned(), bytes.into());
    }

    fn names(&self, of_library: bool) -> Vec<String> {
        let is_meant = |name: &&String| name.starts_with(LIBRARY_FOLDER) == of_library;
        self.0.borrow().documents.keys().filter(is_meant).cloned().collect()
    }

    fn allow_change(&self) -> Result<(), StorageError> {
        let Memory { life, failure, .. } = &mut *self.0.borrow_mut();
        if let Some(left) = life {
            *left = left.checked_sub(1).ok_or(StorageError::Unavailable)?;
        }
        failure.map_or(Ok(()), Err)
    }
}

impl Storage for MemoryStorage {
    fn list(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.names(false))
    }

    fn list_library(&self) -> Result<Vec<String>, StorageError> {
        Ok(self.names(true))
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.0.borrow().documents.get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        self.allow_change()?;
        let old = self.0.borrow().documents.get(name).map_or(0, |old| name.len() + old.len());
        let growth = (name.len() + text.len()).saturating_sub(old);
        let growth = if self.0.borrow().is_disk { text.len() } else { growth };
        if growth > 0 && self.0.borrow().quota.is_some_and(|quota| self.size() + growth > quota) {
            return Err(StorageError::Full);
        }
        self.plant(name, text);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        self.allow_change()?;
        let documents = &mut self.0.borrow_mut().documents;
        let moved = documents.remove(from).map(|bytes| (to.to_owned(), bytes));
        documents.extend(moved);
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.allow_change().map(|()| _ = self.0.borrow_mut().documents.remove(name))
    }

    fn utc_offset_at(&self, _unix: i64) -> i32 {
        0
    }
}
