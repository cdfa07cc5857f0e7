//! Where games lie: those being played in one small document, the others in a document per month.
//!
//! A move touches only the small one, so it costs the same however long the history. A game that
//! ends is saved there first and filed afterwards, so a crash in between loses nothing.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::notation::Date;
use crate::records::{Ending, GameId, StoredGame};
use crate::store::documents::cache::Documents;
use crate::store::documents::document::Document;
use crate::store::documents::entry::{Entries, Entry};
use crate::store::documents::record::{Record, Value};
use crate::store::documents::saved_game::{Filed, Playing};

const MONTH_PREFIX: &str = "games-";
const BOARDS: &str = Playing::COLLECTION;

/// The games' documents. Between [`Filing::begin`] and [`Filing::save`] each is read once, and the
/// caller holds the storage's lock.
pub(crate) struct Filing {
    pub documents: Documents,
    read: BTreeSet<String>,
}

/// What there is under an id.
pub(crate) enum Slot {
    Free,
    Game(Box<StoredGame>),
    Deleted,
    /// Something that only a later program understands.
    Later,
}

impl Filing {
    pub fn new(documents: Documents) -> Filing {
        Filing { documents, read: BTreeSet::new() }
    }

    /// Starts from what the storage has now.
    pub fn begin(&mut self) {
        self.documents.revert();
        self.read.clear();
        self.boards();
    }

    /// The games being played come first, and again if the months have made room for them.
    pub fn save(&mut self) {
        self.documents.save(BOARDS);
        for stem in self.documents.unsaved().iter().filter(|stem| is_month(stem)) {
            self.month(stem);
            self.documents.save(stem);
            self.documents.save(BOARDS);
        }
    }

    pub fn has_saved(&self, id: GameId) -> bool {
        let has_it =
            |stem: &str| self.documents.document(stem).is_none_or(|it| it.has_saved(&id.key()));
        has_it(BOARDS) && has_it(&month_of(id))
    }

    pub fn months(&self) -> Vec<String> {
        self.documents.stems().into_iter().filter(|stem| is_month(stem)).collect()
    }

    pub fn month(&mut self, stem: &str) -> &mut Document {
        self.open(stem, Filed::COLLECTION)
    }

    pub fn on_boards(&self) -> impl Iterator<Item = (StoredGame, &Entry)> {
        self.documents.document(BOARDS).into_iter().flat_map(|it| playing_games(it.entries()))
    }

    /// Every game, begun or not. This reads all months.
    pub fn all(&mut self) -> Vec<StoredGame> {
        let on_boards: Vec<_> = self.on_boards().map(|(game, _)| game).collect();
        let mut games = Vec::new();
        for stem in self.months() {
            games.extend(filed_games(self.month(&stem).entries()).map(|(game, _)| game));
        }
        games.retain(|filed| on_boards.iter().all(|game| game.id != filed.id));
        games.extend(on_boards);
        games
    }

    /// A game on a board is more recent than a filed one with its id.
    pub fn find(&mut self, id: GameId) -> Slot {
        let key = id.key();
        if let Some(entry) = self.boards().entries().get(&key) {
            let found = entry.record::<Playing>().map(|playing| playing.game.found_under(id));
            return found.map_or(Slot::Later, |game| Slot::Game(game.into()));
        }
        match self.month(&month_of(id)).entries().get(&key).map(Entry::record::<Filed>) {
            None => Slot::Free,
            Some(Some(Filed::Game(game))) => Slot::Game(game.found_under(id).into()),
            Some(Some(Filed::Deleted)) => Slot::Deleted,
            Some(None) => Slot::Later,
        }
    }

    /// The games that began in the same second as `id`.
    pub fn neighbours(&mut self, id: GameId) -> Vec<StoredGame> {
        let mut ids = BTreeSet::new();
        ids.extend(ids_near(self.boards().entries(), id));
        ids.extend(ids_near(self.month(&month_of(id)).entries(), id));
        self.games_with(ids)
    }

    /// The games of which `game` may be a copy.
    pub fn relatives(&mut self, game: &StoredGame) -> Vec<StoredGame> {
        let Some(link) = game.link else { return self.neighbours(game.id) };
        let has_key = |other: &StoredGame| other.link.is_some_and(|it| it.key == link.key);
        let mut ids = BTreeSet::new();
        ids.extend(self.on_boards().filter(|it| has_key(&it.0)).map(|it| it.0.id));
        for stem in self.months() {
            let entries = self.month(&stem).entries().iter();
            let found =
                entries.filter(|it| it.1.record().and_then(Filed::game).is_some_and(has_key));
            ids.extend(found.filter_map(|(key, _)| GameId::from_key(key)));
        }
        self.games_with(ids)
    }

    /// Makes it the game that was saved last.
    pub fn put_on_board(&mut self, game: StoredGame) {
        let key = game.id.key();
        let others = self.documents.all::<Playing>().filter(|(other, _)| *other != key);
        let order = others.map(|(_, other)| other.order.saturating_add(1)).max().unwrap_or(0);
        let id = game.id;
        let entry = self.entry_for(id, Rc::new(Playing { order, game }), None);
        self.boards().put(&key, Some(entry));
    }

    /// Puts a game where its id lies, on a board or else in its month. `origin` is the entry that
    /// it had elsewhere.
    pub fn put(&mut self, mut game: StoredGame, origin: Option<&Entry>) {
        let (id, key) = (game.id, game.id.key());
        let on_board = self.boards().get::<Playing>(&key).map(|it| (it.order, it.game.ending));
        if !game.ending.is_final() {
            let is_open = on_board.is_some_and(|(_, ending)| ending == Ending::InProgress);
            game.ending = if is_open { Ending::InProgress } else { Ending::SetAside };
        }
        match on_board {
            Some((order, _)) => {
                let entry = self.entry_for(id, Rc::new(Playing { order, game }), origin);
                self.boards().put(&key, Some(entry));
            }
            None => {
                let entry = self.entry_for(id, Rc::new(Filed::Game(game)), origin);
                self.month(&month_of(id)).put(&key, Some(entry));
            }
        }
    }

    /// Leaves a mark in its place.
    pub fn delete(&mut self, id: GameId) {
        self.month(&month_of(id)).set(&id.key(), Filed::Deleted);
        self.boards().put(&id.key(), None);
    }

    /// Moves the saved games that have left their boards. One that its month cannot take stays.
    pub fn file_ended_games(&mut self) {
        let ended = self.on_boards().filter(|(game, _)| game.ending != Ending::InProgress);
        let ended: Vec<_> = ended.map(|(game, entry)| (game, entry.clone())).collect();
        for (game, entry) in ended {
            let (key, stem) = (game.id.key(), month_of(game.id));
            if self.has_saved(game.id) {
                let filed =
                    game.has_begun().then(|| entry.succeeded_by(Rc::new(Filed::Game(game))));
                self.month(&stem);
                _ = self.try_to_put(&stem, &key, filed) && self.try_to_put(BOARDS, &key, None);
            }
        }
    }

    /// Saves an entry at once, or leaves the document as it was.
    fn try_to_put(&mut self, stem: &str, key: &str, entry: Option<Entry>) -> bool {
        let collection = if is_month(stem) { Filed::COLLECTION } else { BOARDS };
        let before = self.open(stem, collection).entries().get(key).cloned();
        self.open(stem, collection).put(key, entry);
        self.documents.save(stem);
        let document = self.open(stem, collection);
        let is_saved = document.has_saved(key) && document.obstacle_to_reading().is_none();
        if !is_saved {
            document.put(key, before);
        }
        is_saved
    }

    /// It keeps the fields of a later program that the game has, here or at its `origin`.
    fn entry_for(&mut self, id: GameId, game: Rc<dyn Value>, origin: Option<&Entry>) -> Entry {
        let key = id.key();
        let earlier = origin.cloned().or_else(|| self.boards().entries().get(&key).cloned());
        match earlier.or_else(|| self.month(&month_of(id)).entries().get(&key).cloned()) {
            Some(earlier) => earlier.succeeded_by(game),
            None => Entry::new(game),
        }
    }

    fn games_with(&mut self, ids: BTreeSet<GameId>) -> Vec<StoredGame> {
        let game = |id| if let Slot::Game(game) = self.find(id) { Some(*game) } else { None };
        ids.into_iter().filter_map(game).collect()
    }

    fn boards(&mut self) -> &mut Document {
        self.open(BOARDS, BOARDS)
    }

    fn open(&mut self, stem: &str, collection: &'static str) -> &mut Document {
        if self.read.insert(stem.to_owned()) {
            self.documents.load(stem, collection);
        }
        self.documents.entry(stem, collection)
    }
}

pub(crate) fn is_month(stem: &str) -> bool {
    stem.starts_with(MONTH_PREFIX)
}

/// The games among the entries of a month or a backup.
pub(crate) fn filed_games(entries: &Entries) -> impl Iterator<Item = (StoredGame, &Entry)> {
    entries.iter().filter_map(|(key, entry)| {
        Some((entry.record::<Filed>()?.game()?.found_under(GameId::from_key(key)?), entry))
    })
}

/// The games among the entries of the small document.
pub(crate) fn playing_games(entries: &Entries) -> impl Iterator<Item = (StoredGame, &Entry)> {
    entries.iter().filter_map(|(key, entry)| {
        Some((entry.record::<Playing>()?.game.found_under(GameId::from_key(key)?), entry))
    })
}

/// The name of the document in which a game is filed.
fn month_of(id: GameId) -> String {
    let Date { year, month, .. } = Date::from_unix(id.started());
    format!("{MONTH_PREFIX}{year:04}-{:02}", month.unwrap_or(0))
}

/// The ids of one second begin with its digits, unless that is the very first.
fn ids_near(entries: &Entries, id: GameId) -> impl Iterator<Item = GameId> {
    let prefix = if id.started() == 0 { String::new() } else { id.started().to_string() };
    let keys = entries.range(prefix.clone()..).map(|(key, _)| key);
    let ids =
        keys.take_while(move |key| key.starts_with(&prefix)).filter_map(|it| GameId::from_key(it));
    ids.filter(move |other| other.started() == id.started())
}
