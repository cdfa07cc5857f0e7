//! What it takes for a type to be saved.
//!
//! Implement [`Record`] and list the type in `kinds.rs`. It is then guarded like every save,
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

    /// This copy with all that another has, from a backup or another window. Taking the same one in
    /// again must change nothing. Without such a rule, each field has the latest change to it.
    fn merged_with(&self, _other: &Self) -> Option<Self> {
        None
    }

    /// This change to `base`, with another window's. Only a record that can lose parts needs `base`.
    fn rebased(&self, _base: &Self, theirs: &Self) -> Option<Self> {
        self.merged_with(theirs)
    }
}

/// A record of any type.
pub(crate) trait Value: SerRon + Any {
    /// With what both were made from, if that is known.
    fn merged_with(&self, other: &dyn Value, base: Option<&dyn Value>) -> Option<Rc<dyn Value>>;
}

impl<T: Record> Value for T {
    fn merged_with(&self, other: &dyn Value, base: Option<&dyn Value>) -> Option<Rc<dyn Value>> {
        Some(Rc::new(match base {
            Some(base) => self.rebased(base.as_record(), other.as_record())?,
            None => Record::merged_with(self, other.as_record())?,
        }))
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
