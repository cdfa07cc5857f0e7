//! What it takes for a type to be saved.
//!
//! Implement [`Record`] and list the type in `collections.rs`. It is then guarded like every save,
//! and part of the backup.

use std::any::Any;
use std::rc::Rc;

use nanoserde::{DeRon, SerRon};

/// A value that is saved under a key, among others of its type.
pub trait Record: SerRon + DeRon + Clone + 'static {
    /// Names the collection and its document: lower-case letters and underscores.
    const COLLECTION: &'static str;

    /// Whether a value that parsed also makes sense. If not, it is never used.
    fn is_sound(&self) -> bool {
        true
    }

    /// Takes in a backup's value for the same key; by default, ours stands. Taking the same value
    /// in again must change nothing.
    fn absorb(&mut self, _imported: &Self) {}
}

/// A record of any type.
pub(crate) trait Value: SerRon + Any {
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

    /// The value as a save has it, on one line.
    pub fn text(&self) -> String {
        self.serialize_ron().lines().map(str::trim_start).collect()
    }
}
