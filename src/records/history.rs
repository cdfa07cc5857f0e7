//! The games: those being played in one small document, the others in a document per month.
//!
//! A move touches only the small one, so it costs the same however long the history. A game that
//! ends is saved there first and filed afterwards, so a crash in between loses nothing.

use std::collections::BTreeSet;
use std::rc::Rc;

use nanoserde::{DeRon, SerRon};

use super::document::{Document, ENDINGS};
use super::{Ending, GameId, Record, Records, StoredGame};
use crate::notation::Date;

const MONTH_PREFIX: &str = "games-";

/// A game on a board. Each window has its own.
#[derive(Clone, Debug, SerRon, DeRon)]
pub struct Playing {
    /// Highest for the game that was saved last.
    order: u64,
    pub game: StoredGame,
}

impl Record for Playing {
    const COLLECTION: &'static str = "playing";
}

/// The name of the document in which a game is filed.
pub(super) fn month_of(id: GameId) -> String {
    let Date { year, month, .. } = Date::from_unix(id.started());
    format!("{MONTH_PREFIX}{year:04}-{:02}", month.unwrap_or(0))
}

impl Records {
    /// The game to resume: the one in progress that was saved last.
    pub fn current_game(&self) -> Option<StoredGame> {
        let open = self.all::<Playing>().filter(|(_, it)| it.game.ending == Ending::InProgress);
        let (key, latest) = open.max_by_key(|(_, playing)| playing.order)?;
        latest.game.found_under(key)
    }

    /// Saves a game after any change: a move, an undo, its ending, or its being resumed.
    ///
    /// If another window has meanwhile taken the same game elsewhere, this one gets a new id and
    /// both are kept. A game that is left before its first move is dropped.
    pub fn save_game(&mut self, game: &mut StoredGame) {
        let _lock = self.store.lock();
        self.edit_playing(|_| {});
        while let Some(stored) = self.find_game(game.id) {
            let is_ours = |seen| seen == stored.fingerprint() || game.covers(&stored);
            if game.last_seen.is_some_and(is_ours) {
                break;
            }
            (game.id, game.last_seen) = (game.id.next(), None);
        }
        game.last_seen = Some(game.fingerprint());
        self.put_on_board(game.clone());
        self.file_ended_games();
        self.last_ended.take_if(|ended| ended.id == game.id);
        if game.ending.is_final() && !game.game.moves().is_empty() {
            self.last_ended = Some(game.clone());
            self.catch_up();
        }
        self.revision += 1;
    }

    /// Every game in which a move was made, oldest first. This reads all months from the store.
    pub fn history(&mut self) -> Vec<StoredGame> {
        let _lock = self.store.lock();
        let mut games = Vec::new();
        for month in self.months() {
            self.edit_month(&month, |document| {
                let filed = document.entries().iter();
                let filed =
                    filed.filter_map(|(key, it)| it.as_record::<StoredGame>().found_under(key));
                games.extend(filed);
            });
        }
        let on_boards: Vec<_> = self.games_on_boards().collect();
        games.retain(|filed| on_boards.iter().all(|game| game.id != filed.id));
        games.extend(on_boards);
        games.retain(|stored| !stored.game.moves().is_empty());
        games.sort_by_key(|stored| stored.id);
        games
    }

    /// Reads one month that has not been read yet, and returns whether there was one. With none
    /// left, [`Records::history`] has nothing to parse.
    pub fn read_ahead(&mut self) -> bool {
        let _lock = self.store.lock();
        let unread = self.months().into_iter().find(|month| !self.documents.contains_key(month));
        unread.map(|month| self.edit_month(&month, |_| {})).is_some()
    }

    /// Finishes filing that a crash cut short. And as a browser has no lock, two tabs that file a
    /// game in the same instant can overwrite each other: the loser files its game again.
    pub(super) fn mend_history(&mut self) {
        if let Some(ended) = self.last_ended.clone()
            && self.find_game(ended.id).is_none()
        {
            self.put_on_board(ended);
        }
        self.file_ended_games();
    }

    pub(super) fn edit_month(&mut self, month: &str, change: impl FnOnce(&mut Document)) -> bool {
        self.edit(month, StoredGame::COLLECTION, change)
    }

    pub(super) fn games_on_boards(&self) -> impl Iterator<Item = StoredGame> {
        self.all::<Playing>().filter_map(|(key, playing)| playing.game.found_under(key))
    }

    fn edit_playing(&mut self, change: impl FnOnce(&mut Document)) {
        self.edit(Playing::COLLECTION, Playing::COLLECTION, change);
    }

    fn put_on_board(&mut self, game: StoredGame) {
        let highest = self.all::<Playing>().map(|(_, playing)| playing.order).max();
        let order = highest.map_or(0, |order| order.saturating_add(1));
        let key = game.id.key();
        self.edit_playing(|playing| playing.set(&key, Some(Rc::new(Playing { order, game }))));
    }

    /// A game on a board is more recent than a filed one with its id.
    fn find_game(&mut self, id: GameId) -> Option<StoredGame> {
        let mut found = self.get::<Playing>(&id.key()).map(|playing| playing.game.clone());
        if found.is_none() {
            self.edit_month(&month_of(id), |month| {
                found =
                    month.entries().get(&id.key()).map(|it| it.as_record::<StoredGame>().clone());
            });
        }
        found
    }

    fn file_ended_games(&mut self) {
        let ended = self.games_on_boards().filter(|game| game.ending != Ending::InProgress);
        for stored in ended.collect::<Vec<_>>() {
            let (key, month) = (stored.id.key(), month_of(stored.id));
            let kept = (!stored.game.moves().is_empty()).then(|| Rc::new(stored) as _);
            if self.edit_month(&month, |month| month.set(&key, kept)) {
                self.edit_playing(|playing| playing.set(&key, None));
            }
        }
    }

    /// The months that the store has, and those that it could not take.
    fn months(&mut self) -> BTreeSet<String> {
        let names = self.store.list().map_err(|error| self.notices.tell(error.into()));
        let names = names.unwrap_or_default();
        let stems =
            names.iter().flat_map(|name| ENDINGS.map(|end| name.strip_suffix(end))).flatten();
        let stems = stems.chain(self.documents.keys().map(String::as_str));
        stems.filter(|stem| stem.starts_with(MONTH_PREFIX)).map(str::to_owned).collect()
    }
}
