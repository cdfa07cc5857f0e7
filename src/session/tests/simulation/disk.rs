//! One window's view of a storage. It can lose its power, and may write the library as IndexedDB
//! does: later, and only if no other window has come first.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::store::{LIBRARY_FOLDER, MemoryStorage, Storage, StorageError};

type Begun = RefCell<BTreeMap<String, ([Option<Vec<u8>>; 2], Work)>>;

type Work = Box<dyn FnOnce(&MemoryStorage) -> Result<(), StorageError>>;

#[derive(Clone)]
pub struct Disk(Rc<State>);

struct State {
    storage: MemoryStorage,
    is_slow: bool,
    /// How many changes it makes before the window dies.
    life: Cell<Option<usize>>,
    /// By name, each with the contents that it expects there and in the spare.
    begun: Begun,
    failures: RefCell<BTreeMap<String, StorageError>>,
}

impl Disk {
    pub fn new(storage: &MemoryStorage, is_slow: bool) -> Disk {
        let (life, begun, failures) = Default::default();
        Disk(Rc::new(State { storage: storage.clone(), is_slow, life, begun, failures }))
    }

    pub fn die_after(&self, changes: usize) {
        self.0.life.set(Some(changes));
    }

    pub fn is_slow(&self) -> bool {
        self.0.is_slow
    }

    pub fn is_dead(&self) -> bool {
        self.0.life.get() == Some(0)
    }

    /// Does what was begun, and returns whether there was anything.
    pub fn finish(&self) -> bool {
        let (begun, storage) = (self.0.begun.take(), &self.0.storage);
        let has_work = !begun.is_empty();
        self.0.failures.take();
        for (name, (expected, work)) in begun {
            if self.with_spare(&name) == expected
                && let Err(error) = work(storage)
            {
                self.0.failures.borrow_mut().insert(name, error);
            }
        }
        has_work
    }

    fn with_spare(&self, name: &str) -> [Option<Vec<u8>>; 2] {
        [name, &name.replace(".ron", ".bak")].map(|name| self.read(name).unwrap())
    }

    fn change(&self, name: &str, work: Work) -> Result<(), StorageError> {
        if self.0.begun.borrow().contains_key(name) {
            return Err(StorageError::Busy);
        }
        if self.is_dead() {
            return Err(StorageError::Unavailable);
        }
        self.0.life.set(self.0.life.get().map(|left| left - 1));
        if !self.0.is_slow || !name.starts_with(LIBRARY_FOLDER) {
            return work(&self.0.storage);
        }
        if let Some(&failure) = self.0.failures.borrow().get(name) {
            return Err(failure);
        }
        self.0.begun.borrow_mut().insert(name.to_owned(), (self.with_spare(name), work));
        Err(StorageError::Busy)
    }
}

impl Storage for Disk {
    fn list(&self) -> Result<Vec<String>, StorageError> {
        self.0.storage.list()
    }

    fn list_library(&self) -> Result<Vec<String>, StorageError> {
        self.0.storage.list_library()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.0.storage.read(name)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        let (own, text) = (name.to_owned(), text.to_owned());
        self.change(name, Box::new(move |storage| storage.write(&own, &text)))
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        let (own, to) = (from.to_owned(), to.to_owned());
        self.change(from, Box::new(move |storage| storage.rename(&own, &to)))
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        let own = name.to_owned();
        match self.read(name)? {
            Some(_) => self.change(name, Box::new(move |storage| storage.remove(&own))),
            None => Ok(()),
        }
    }

    fn utc_offset_at(&self, _: i64) -> i32 {
        0
    }
}
