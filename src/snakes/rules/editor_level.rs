//! Which colours and signs the card editor offers.

use nanoserde::{DeRon, SerRon};

use crate::snakes::{Group, Mark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, SerRon, DeRon)]
pub enum EditorLevel {
    #[default]
    Novice,
    Amateur,
    Expert,
}

impl EditorLevel {
    pub const ALL: [EditorLevel; 3] =
        [EditorLevel::Novice, EditorLevel::Amateur, EditorLevel::Expert];

    pub fn has_not(self) -> bool {
        self != EditorLevel::Novice
    }

    pub fn has_frames(self) -> bool {
        self == EditorLevel::Expert
    }

    pub fn has_group(self, group: Group) -> bool {
        match self {
            EditorLevel::Novice => group == Group::Grey,
            EditorLevel::Amateur => matches!(group, Group::Grey | Group::Blue),
            EditorLevel::Expert => true,
        }
    }

    /// The mark without what this level does not offer.
    pub fn limit(self, mark: Mark) -> Mark {
        Mark {
            element: mark.element,
            is_crossed: mark.is_crossed && self.has_not(),
            group: if self.has_group(mark.group) { mark.group } else { Group::Grey },
        }
    }
}
