//! The list of everything that is saved.

use std::rc::Rc;
use std::str::Chars;

use nanoserde::{DeRonErr, DeRonState};

use super::player::Player;
use super::practice::Practice;
use super::record::{Record, Value};
use super::saved_game::{Filed, Playing};
use super::saved_study::SavedStudy;
use super::settings::Settings;
use crate::snakes::Club;

/// In the order in which they get room when there is little.
pub(super) const COLLECTIONS: &[Collection] = &[
    Collection::of::<Player>(),
    Collection::of::<Playing>(),
    Collection::of::<Settings>(),
    Collection::of::<Club>(),
    Collection::of::<Practice>(),
    Collection::of::<SavedStudy>(),
    Collection::of::<Filed>(),
];

pub(super) type Reader = fn(&mut DeRonState, &mut Chars) -> Result<Rc<dyn Value>, DeRonErr>;

/// A [`Record`] type, as far as the save format needs to know it.
pub(super) struct Collection {
    pub name: &'static str,
    pub read: Reader,
}

impl Collection {
    pub fn named(name: &str) -> Option<&'static Collection> {
        COLLECTIONS.iter().find(|collection| collection.name == name)
    }

    const fn of<T: Record>() -> Collection {
        let read: Reader = |state, input| match T::de_ron(state, input)? {
            record if record.is_sound() => Ok(Rc::new(record)),
            _ => Err(state.err_range(T::COLLECTION)),
        };
        Collection { name: T::COLLECTION, read }
    }
}
