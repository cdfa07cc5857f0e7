//! What it takes for a type to be saved.
//!
//! Implement [`Record`] and add a line to [`COLLECTIONS`]. The type is then read and written with
//! `Records::{get, all, update}`, guarded like every save, and part of the backup.

use std::any::Any;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::str::Chars;

use nanoserde::{DeRon, DeRonErr, DeRonState, SerRon};

use super::history::Playing;
use super::practice::Practice;
use super::roster::Player;
use super::{Settings, StoredGame};
use crate::snakes::Club;

/// Every collection of the save format.
pub(super) const COLLECTIONS: &[Collection] = &[
    Collection::of::<Settings>(),
    Collection::of::<Player>(),
    Collection::of::<Playing>(),
    Collection::of::<StoredGame>(),
    Collection::of::<Club>(),
    Collection::of::<Practice>(),
];

/// A value that is saved under a key, among others of its type.
pub trait Record: SerRon + DeRon + Clone + 'static {
    /// Names the collection and its document: lower-case letters and underscores.
    const COLLECTION: &'static str;

    /// Whether a value that parsed also makes sense. If not, its document counts as damaged.
    fn is_sound(&self) -> bool {
        true
    }

    /// Takes in a backup's value for the same key; by default, ours stands. Taking the same value
    /// in again must change nothing.
    fn absorb(&mut self, _imported: &Self) {}
}

/// A record of any type.
pub(super) trait Value: SerRon + Any {
    fn absorbing(&self, imported: &dyn Value) -> Rc<dyn Value>;
}

impl<T: Record> Value for T {
    fn absorbing(&self, imported: &dyn Value) -> Rc<dyn Value> {
        let mut merged = self.clone();
        merged.absorb(imported.as_record());
        Rc::new(merged)
    }
}

impl dyn Value + '_ {
    pub fn as_record<T: Record>(&self) -> &T {
        (self as &dyn Any).downcast_ref().expect("a collection holds records of one type")
    }
}

pub(super) type Entries = BTreeMap<String, Rc<dyn Value>>;

type Reader = fn(&mut DeRonState, &mut Chars) -> Result<Rc<dyn Value>, DeRonErr>;

/// A [`Record`] type, as far as the save format needs to know it.
pub(super) struct Collection {
    pub name: &'static str,
    pub read: Reader,
}

impl Collection {
    const fn of<T: Record>() -> Collection {
        let read: Reader = |state, input| match T::de_ron(state, input)? {
            record if record.is_sound() => Ok(Rc::new(record)),
            _ => Err(state.err_range(T::COLLECTION)),
        };
        Collection { name: T::COLLECTION, read }
    }
}
