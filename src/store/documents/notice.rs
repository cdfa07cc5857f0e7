//! What the player is told about the saves.

use std::collections::VecDeque;

use crate::store::storage::StorageError;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A document was set aside under a new name, and its spare copy used if that was good.
    Damaged {
        kept_as: String,
        is_recovered: bool,
    },
    /// A newer version wrote a document, so this one leaves it alone.
    Newer,
    Full,
    Unavailable,
    /// The browser erases the saves of a site that is left unvisited.
    MayBeErased,
}

impl Notice {
    pub fn text(&self, language: Language) -> String {
        let (key, name) = match self {
            Notice::Damaged { kept_as, is_recovered: true } => ("saves.recovered", &kept_as[..]),
            Notice::Damaged { kept_as, is_recovered: false } => ("saves.damaged", &kept_as[..]),
            Notice::Newer => ("saves.newer", ""),
            Notice::Full => ("saves.full", ""),
            Notice::Unavailable => ("saves.unavailable", ""),
            Notice::MayBeErased => ("saves.may-be-erased", ""),
        };
        language.format(key, &[("name", &name)])
    }
}

impl From<StorageError> for Notice {
    fn from(error: StorageError) -> Notice {
        match error {
            StorageError::Full => Notice::Full,
            StorageError::Unavailable => Notice::Unavailable,
        }
    }
}

/// Hands out each notice once, however often its cause comes up.
#[derive(Default)]
pub(crate) struct Notices {
    waiting: VecDeque<Notice>,
    told: Vec<Notice>,
}

impl Notices {
    pub fn tell(&mut self, notice: Notice) {
        if !self.told.contains(&notice) {
            self.told.push(notice.clone());
            self.waiting.push_back(notice);
        }
    }

    /// Everything is saved again, so the next failure is news.
    pub fn end_trouble(&mut self) {
        self.told.retain(|notice| !matches!(notice, Notice::Full | Notice::Unavailable));
    }

    pub fn take(&mut self) -> Option<Notice> {
        self.waiting.pop_front()
    }
}
