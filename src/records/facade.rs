//! The records as a whole: opening them, keeping them saved, and the small collections.

use super::filing::{self, Slot};
use super::notice::Notice;
use super::player::PlayerId;
use super::practice::Practice;
use super::record::Record;
use super::settings::Settings;
use super::shelf::Shelf;
use super::snakes::CLUB_KEY;
use super::store::Store;
use super::stored_game::StoredGame;
use crate::snakes::Club;

pub struct Records {
    pub(super) shelf: Shelf,
    /// The last game that ended in this window.
    pub(super) last_ended: Option<StoredGame>,
    pub(super) revision: u64,
}

impl Records {
    /// Reads everything but the history, which waits until it is needed.
    pub fn open(store: Box<dyn Store>) -> Records {
        let mut records = Records { shelf: Shelf::new(store), last_ended: None, revision: 0 };
        records.refresh();
        records
    }

    /// Catches up with what other windows have saved, and tries again to save what is unsaved.
    pub fn refresh(&mut self) {
        let _lock = self.shelf.lock();
        self.shelf.catch_up();
        // A browser has no lock, so two tabs that file a game in the same instant can overwrite
        // each other. The loser files its game again.
        if let Some(ended) = self.last_ended.clone()
            && let Slot::Free = filing::find(&mut self.shelf, ended.id)
        {
            filing::put_on_board(&mut self.shelf, ended, None);
        }
        filing::file_ended_games(&mut self.shelf);
        self.revision += 1;
    }

    /// Whether any change lives only in memory.
    pub fn has_unsaved(&self) -> bool {
        self.trouble().is_some()
    }

    /// Why some changes are unsaved, while any are.
    pub fn trouble(&self) -> Option<&Notice> {
        self.shelf.trouble()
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
        let notice = self.shelf.take_notice()?;
        if notice == Notice::MayBeErased {
            self.update_settings(|settings| settings.erasure_told = true);
        }
        Some(notice)
    }

    /// Gives notice that the store may be erased, unless the player has had it on any visit.
    pub fn warn_of_erasure(&mut self) {
        if !self.settings().erasure_told {
            self.shelf.tell(Notice::MayBeErased);
        }
    }

    /// Whether there is anything that a player would miss. No month is read.
    pub fn has_games_or_snakes(&mut self) -> bool {
        let is_playing = filing::games_on_boards(&self.shelf).any(|(game, _)| game.has_begun());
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
        filing::months(&mut self.shelf)
            .iter()
            .any(|month| self.shelf.document(month).is_none_or(|read| !read.entries().is_empty()))
    }

    fn get<T: Record + Default>(&self, key: &str) -> T {
        self.shelf.get(key).cloned().unwrap_or_default()
    }

    /// Changes a record as the store has it now, so that another window's change to it is kept, and
    /// saves. A new one starts from its default.
    pub(super) fn update<T: Record + Default>(&mut self, key: &str, change: impl FnOnce(&mut T)) {
        let _lock = self.shelf.lock();
        self.shelf.change::<T>(|document| {
            let mut record: T = document.get(key).cloned().unwrap_or_default();
            change(&mut record);
            document.set(key, record);
        });
        self.revision += 1;
    }
}
