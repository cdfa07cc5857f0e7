//! The records as a whole: opening them, keeping them saved, and the small collections.

use std::cell::RefCell;
use std::rc::Rc;

use super::documents::cache::Documents;
use super::documents::kinds::SMALL_KINDS;
use super::documents::notice::{Notice, Notices};
use super::documents::record::Record;
use super::documents::saved_snakes::CLUB_KEY;
use super::games::journal::Journal;
use super::storage::Storage;
use crate::coach::Practice;
use crate::engine::Level;
use crate::records::library::Collection;
use crate::records::preparation::Preparation;
use crate::records::study::SavedStudy;
use crate::records::{PlayerId, SaidLines, Settings};
use crate::snakes::Club;

/// A shared reference reads the records, and only an exclusive one changes them.
pub struct Store {
    pub(super) storage: Rc<dyn Storage>,
    pub(super) notices: Notices,
    /// The kinds that lie in one document each.
    pub(super) documents: Documents,
    /// Their months are read when they are first asked for.
    pub(super) games: RefCell<Journal>,
    pub(super) library: Documents,
    /// The library's documents that have yet to be read again, once they have been listed.
    pub(super) library_to_read: Option<Vec<String>>,
    revision: u64,
}

impl Store {
    /// Reads everything but the history and the library, which wait until they are needed.
    pub fn open(storage: Box<dyn Storage>) -> Store {
        let (storage, notices) = (Rc::from(storage), Notices::default());
        let [documents, games, library] = [(); 3].map(|()| Documents::new(&storage, &notices));
        let games = RefCell::new(Journal::new(games));
        let mut store = Store {
            storage,
            notices,
            documents,
            games,
            library,
            library_to_read: None,
            revision: 0,
        };
        store.refresh();
        store
    }

    /// Catches up with what other windows have saved, and tries again to save what is unsaved.
    pub fn refresh(&mut self) {
        self.change(|store| {
            SMALL_KINDS.into_iter().for_each(|name| _ = store.documents.edit(name, name, |_| {}));
            store.games.get_mut().transact(Journal::restore_last_ended);
            // Deleted games may have made room.
            store.documents.unsaved().iter().for_each(|stem| store.documents.save(stem));
            for stem in store.library.unsaved() {
                store.library.edit(&stem, Collection::COLLECTION, |_| {});
            }
        });
    }

    /// Whether the storage has refused any change, which then lives only in memory.
    pub fn has_unsaved(&self) -> bool {
        self.trouble().is_some()
    }

    /// Whether a change to the library is refused, or still on its way.
    pub fn is_saving_library(&self) -> bool {
        !self.library.unsaved().is_empty()
    }

    /// Why some changes are unsaved, while any are.
    pub fn trouble(&self) -> Option<Notice> {
        let of_games = || self.games.borrow().filing.documents.trouble();
        self.documents.trouble().or_else(of_games).or_else(|| self.library.trouble())
    }

    /// Tries again to save what is unsaved, and returns whether everything is saved now.
    pub fn retry(&mut self) -> bool {
        if self.has_unsaved() {
            self.refresh();
        }
        !self.has_unsaved()
    }

    pub fn has_notice(&self) -> bool {
        self.notices.is_waiting()
    }

    /// The next thing that the player has not been told yet.
    pub fn take_notice(&mut self) -> Option<Notice> {
        let notice = self.notices.take()?;
        if notice == Notice::MayBeErased {
            self.update_settings(|settings| settings.erasure_told = true);
        }
        Some(notice)
    }

    /// Gives notice that the store may be erased, unless the player has had it on any visit.
    pub fn warn_of_erasure(&mut self) {
        if !self.settings().erasure_told {
            self.notices.tell(Notice::MayBeErased);
        }
    }

    /// Whether there is anything that a player would miss. No month is read.
    pub fn has_anything(&self) -> bool {
        let filing = &self.games.borrow().filing;
        // Looking for a game opens its month, which may then be empty.
        let is_filled = |month: &String| {
            filing.documents.document(month).is_none_or(|it| !it.entries().is_empty())
        };
        filing.on_boards().any(|(game, _)| game.has_begun())
            || self.club() != Club::default()
            || self.everyones_practice().any(|it| *it != Practice::default())
            || self.documents.all::<Preparation>().next().is_some()
            || self.documents.all::<SavedStudy>().next().is_some()
            || self.library.iter().any(|(_, it)| !it.entries().is_empty())
            || filing.months().iter().any(is_filled)
    }

    /// Rewrites one small document of format 1, and returns whether there was one.
    pub fn upgrade_one(&mut self) -> bool {
        let is_due = self.documents.iter().any(|(_, document)| document.is_outdated());
        is_due && self.change(|store| store.documents.upgrade_one())
    }

    /// Changes whenever the records may have, so that a screen knows when to look again.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn settings(&self) -> Settings {
        let mut settings: Settings = self.get(Settings::KEY);
        settings.setup.players = settings.setup.players.map(|player| self.successor(player));
        settings
    }

    pub fn update_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.update(Settings::KEY, change);
    }

    pub fn said_lines(&self, level: Level) -> SaidLines {
        self.get(level.id())
    }

    pub fn update_said_lines(&mut self, level: Level, change: impl FnOnce(&mut SaidLines)) {
        self.update(level.id(), change);
    }

    pub fn practice(&self, player: PlayerId) -> Practice {
        self.get(&player.key())
    }

    /// That of deleted players too.
    pub fn everyones_practice(&self) -> impl Iterator<Item = &Practice> {
        self.documents.all().map(|(_, practice)| practice)
    }

    pub fn update_practice(&mut self, player: PlayerId, change: impl FnOnce(&mut Practice)) {
        self.update(&player.key(), change);
    }

    pub fn preparation(&self, player: PlayerId) -> Preparation {
        self.get(&player.key())
    }

    pub fn update_preparation(&mut self, player: PlayerId, change: impl FnOnce(&mut Preparation)) {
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

    /// Makes a change under the storage's lock.
    pub(super) fn change<T>(&mut self, change: impl FnOnce(&mut Store) -> T) -> T {
        let _lock = self.storage.lock();
        let result = change(self);
        self.revision += 1;
        self.notices.follow(self.trouble());
        result
    }

    pub(super) fn change_games<T>(&mut self, change: impl FnOnce(&mut Journal) -> T) -> T {
        self.change(|store| store.games.get_mut().transact(change))
    }

    /// Looks at the games as the storage has them now.
    pub(super) fn with_games<T>(&self, look: impl FnOnce(&mut Journal) -> T) -> T {
        let _lock = self.storage.lock();
        let result = self.games.borrow_mut().transact(look);
        self.notices.follow(self.trouble());
        result
    }

    fn get<T: Record + Default>(&self, key: &str) -> T {
        self.documents.get(key).cloned().unwrap_or_default()
    }

    /// Changes a record as the store has it now, so that another window's change to it is kept, and
    /// saves. A new one starts from its default.
    pub(super) fn update<T: Record + Default>(&mut self, key: &str, change: impl FnOnce(&mut T)) {
        self.change(|store| {
            store.documents.change::<T>(|document| {
                let mut record: T = document.get(key).cloned().unwrap_or_default();
                change(&mut record);
                // The next start would refuse all of it.
                debug_assert!(record.is_sound(), "a change has spoilt {}", T::COLLECTION);
                if record.is_sound() {
                    document.set(key, record);
                }
            });
        });
    }

    pub(super) fn remove<T: Record>(&mut self, key: &str) {
        self.change(|store| _ = store.documents.change::<T>(|document| document.put(key, None)));
    }
}
