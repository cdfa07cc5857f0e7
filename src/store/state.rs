//! The records as a whole: opening them, keeping them saved, and the small collections.

use super::documents::cache::Documents;
use super::documents::notice::Notice;
use super::documents::record::Record;
use super::documents::saved_snakes::CLUB_KEY;
use super::games::filing::{self, Slot};
use super::storage::Storage;
use crate::coach::Practice;
use crate::records::Settings;
use crate::records::game::stored_game::StoredGame;
use crate::records::players::player::PlayerId;
use crate::snakes::Club;

pub struct Store {
    pub(super) documents: Documents,
    /// The last game that ended in this window.
    pub(super) last_ended: Option<StoredGame>,
    pub(super) revision: u64,
}

impl Store {
    /// Reads everything but the history, which waits until it is needed.
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let mut store = Store { documents: Documents::new(storage), last_ended: None, revision: 0 };
        store.refresh();
        store
    }

    /// Catches up with what other windows have saved, and tries again to save what is unsaved.
    pub fn refresh(&mut self) {
        let _lock = self.documents.lock();
        self.documents.catch_up();
        // A browser has no lock, so two tabs that file a game in the same instant can overwrite
        // each other. The loser files its game again.
        if let Some(ended) = self.last_ended.clone()
            && let Slot::Free = filing::find(&mut self.documents, ended.id)
        {
            filing::put_on_board(&mut self.documents, ended, None);
        }
        filing::file_ended_games(&mut self.documents);
        self.revision += 1;
    }

    /// Whether any change lives only in memory.
    pub fn has_unsaved(&self) -> bool {
        self.trouble().is_some()
    }

    /// Why some changes are unsaved, while any are.
    pub fn trouble(&self) -> Option<&Notice> {
        self.documents.trouble()
    }

    /// Tries again to save what is unsaved, and returns whether everything is saved now.
    pub fn retry(&mut self) -> bool {
        if self.has_unsaved() {
            self.refresh();
        }
        !self.has_unsaved()
    }

    /// The next thing that the player has not been told yet.
    pub fn take_notice(&mut self) -> Option<Notice> {
        let notice = self.documents.take_notice()?;
        if notice == Notice::MayBeErased {
            self.update_settings(|settings| settings.erasure_told = true);
        }
        Some(notice)
    }

    /// Gives notice that the store may be erased, unless the player has had it on any visit.
    pub fn warn_of_erasure(&mut self) {
        if !self.settings().erasure_told {
            self.documents.tell(Notice::MayBeErased);
        }
    }

    /// Whether there is anything that a player would miss. No month is read.
    pub fn has_games_or_snakes(&mut self) -> bool {
        let is_playing = filing::games_on_boards(&self.documents).any(|(game, _)| game.has_begun());
        is_playing || !self.club().snakes.is_empty() || self.has_filed_games()
    }

    /// Changes whenever the records may have, so that a screen knows when to look again.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn settings(&self) -> Settings {
        self.get(Settings::KEY)
    }

    pub fn update_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.update(Settings::KEY, change);
    }

    pub fn practice(&self, player: PlayerId) -> Practice {
        self.get(&player.key())
    }

    pub fn update_practice(&mut self, player: PlayerId, change: impl FnOnce(&mut Practice)) {
        self.update(&player.key(), change);
    }

    pub fn club(&self) -> Club {
        self.get(CLUB_KEY)
    }

    /// Passes on the result of `change`.
    pub fn update_club<T>(&mut self, change: impl FnOnce(&mut Club) -> T) -> T {
        let mut result = None;
        self.update(CLUB_KEY, |club| result = Some(change(club)));
        result.expect("an update always makes its change")
    }

    /// Looking for a game opens its month, which may then be empty.
    fn has_filed_games(&mut self) -> bool {
        filing::months(&mut self.documents).iter().any(|month| {
            self.documents.document(month).is_none_or(|read| !read.entries().is_empty())
        })
    }

    fn get<T: Record + Default>(&self, key: &str) -> T {
        self.documents.get(key).cloned().unwrap_or_default()
    }

    /// Changes a record as the store has it now, so that another window's change to it is kept, and
    /// saves. A new one starts from its default.
    pub(super) fn update<T: Record + Default>(&mut self, key: &str, change: impl FnOnce(&mut T)) {
        let _lock = self.documents.lock();
        self.documents.change::<T>(|document| {
            let mut record: T = document.get(key).cloned().unwrap_or_default();
            change(&mut record);
            document.set(key, record);
        });
        self.revision += 1;
    }
}
