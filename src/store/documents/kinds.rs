//! The list of everything that is saved.

use std::rc::Rc;
use std::str::Chars;

use nanoserde::{DeRonErr, DeRonState};

use super::record::{Record, Value};
use super::saved_game::{Filed, Playing};
use crate::coach::Practice;
use crate::records::library::Collection;
use crate::records::players::player::Player;
use crate::records::preparation::Preparation;
use crate::records::study::SavedStudy;
use crate::records::{SaidLines, Settings};
use crate::snakes::Club;

pub(crate) const RECORD_KINDS: &[RecordKind] = &[
    RecordKind::of::<Player>(),
    RecordKind::of::<Playing>(),
    RecordKind::of::<Settings>(),
    RecordKind::of::<Club>(),
    RecordKind::of::<Practice>(),
    RecordKind::of::<Preparation>(),
    RecordKind::of::<SavedStudy>(),
    RecordKind::of::<SaidLines>(),
    RecordKind::of::<Filed>(),
    RecordKind::of::<Collection>(),
];

/// Those that lie in one document each, in the order in which they get room when there is little.
pub(crate) const SMALL_KINDS: [&str; 7] = [
    Player::COLLECTION,
    Settings::COLLECTION,
    Club::COLLECTION,
    Practice::COLLECTION,
    Preparation::COLLECTION,
    SavedStudy::COLLECTION,
    SaidLines::COLLECTION,
];

pub(crate) type Reader = fn(&mut DeRonState, &mut Chars) -> Result<Rc<dyn Value>, DeRonErr>;

/// A [`Record`] type, as far as the save format needs to know it.
pub(crate) struct RecordKind {
    pub name: &'static str,
    pub read: Reader,
}

impl RecordKind {
    pub fn named(name: &str) -> Option<&'static RecordKind> {
        RECORD_KINDS.iter().find(|collection| collection.name == name)
    }

    const fn of<T: Record>() -> RecordKind {
        let read: Reader = |state, input| match T::de_ron(state, input)? {
            record if record.is_sound() => Ok(Rc::new(record)),
            _ => Err(state.err_range(T::COLLECTION)),
        };
        RecordKind { name: T::COLLECTION, read }
    }
}

impl Record for Player {
    const COLLECTION: &'static str = "players";
}

impl Record for SaidLines {
    const COLLECTION: &'static str = "said";
}

impl Record for Settings {
    const COLLECTION: &'static str = "settings";

    fn is_sound(&self) -> bool {
        self.is_sound()
    }
}

impl Record for Practice {
    const COLLECTION: &'static str = "practice";

    fn is_sound(&self) -> bool {
        self.is_sound()
    }

    fn merged_with(&self, other: &Practice) -> Option<Practice> {
        let mut merged = self.clone();
        merged.absorb(other);
        Some(merged)
    }
}

impl Record for SavedStudy {
    const COLLECTION: &'static str = "studies";

    fn is_sound(&self) -> bool {
        self.is_sound()
    }

    fn merged_with(&self, other: &SavedStudy) -> Option<SavedStudy> {
        let mut merged = self.clone();
        merged.absorb(other);
        Some(merged)
    }
}

impl Record for Preparation {
    const COLLECTION: &'static str = "preparation";

    fn is_sound(&self) -> bool {
        self.is_sound()
    }

    fn merged_with(&self, other: &Preparation) -> Option<Preparation> {
        let mut merged = self.clone();
        merged.absorb(other);
        Some(merged)
    }
}
