//! What the player is told about the saves.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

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
    LibraryUnread,
    /// The storage refused a deletion, which is not tried again.
    NotDeleted,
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
            Notice::LibraryUnread => ("saves.library-unread", ""),
            Notice::NotDeleted => ("saves.not-deleted", ""),
        };
        language.format(key, &[("name", &name)])
    }
}

/// Why a document was not read or saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// It is only a matter of waiting.
    Busy,
    Trouble(Notice),
}

impl From<StorageError> for Obstacle {
    fn from(error: StorageError) -> Obstacle {
        match error {
            StorageError::Busy => Obstacle::Busy,
            StorageError::Full => Obstacle::Trouble(Notice::Full),
            StorageError::Unavailable => Obstacle::Trouble(Notice::Unavailable),
        }
    }
}

/// Hands out each notice once, however often its cause comes up. Its clones share one queue.
#[derive(Clone, Default)]
pub(crate) struct Notices(Rc<RefCell<Queue>>);

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Notice>,
    told: Vec<Notice>,
    has_trouble: bool,
}

impl Notices {
    pub fn tell(&self, notice: Notice) {
        let mut queue = self.0.borrow_mut();
        if !queue.told.contains(&notice) {
            queue.told.push(notice.clone());
            queue.waiting.push_back(notice);
        }
    }

    /// Tells of what keeps changes unsaved. Once everything is saved, the next failure is news.
    pub fn follow(&self, trouble: Option<Notice>) {
        let had_trouble =
            std::mem::replace(&mut self.0.borrow_mut().has_trouble, trouble.is_some());
        let is_lasting = |notice: &Notice| !matches!(notice, Notice::Full | Notice::Unavailable);
        match trouble {
            Some(trouble) => self.tell(trouble),
            None if had_trouble => {
                let Queue { waiting, told, .. } = &mut *self.0.borrow_mut();
                waiting.retain(is_lasting);
                told.retain(is_lasting);
            }
            None => {}
        }
    }

    pub fn is_waiting(&self) -> bool {
        !self.0.borrow().waiting.is_empty()
    }

    pub fn take(&self) -> Option<Notice> {
        let Queue { waiting, told, .. } = &mut *self.0.borrow_mut();
        // It answers one request, so the next is answered too.
        told.retain(|notice| *notice != Notice::NotDeleted);
        waiting.pop_front()
    }
}
