//! Where games lie: those being played in one small document, the others in a document per month.
//!
//! A move touches only the small one, so it costs the same however long the history. A game that
//! ends is saved there first and filed afterwards, so a crash in between loses nothing. The caller
//! of these functions holds the store's lock.

use std::rc::Rc;

use crate::notation::Date;
use crate::records::game::id::GameId;
use crate::records::game::stored_game::{Ending, StoredGame};
use crate::store::documents::cache::Documents;
use crate::store::documents::document::Document;
use crate::store::documents::entry::{Entries, Entry};
use crate::store::documents::record::Record;
use crate::store::documents::saved_game::{Filed, Playing};

const MONTH_PREFIX: &str = "games-";

/// What there is under an id.
pub(crate) enum Slot {
    Free,
    /// With the entry that it was read from.
    Game(Box<StoredGame>, Entry),
    Deleted,
    /// Something that only a later program understands.
    Later,
}

/// The name of the document in which a game is filed.
pub(crate) fn month_of(id: GameId) -> String {
    let Date { year, month, .. } = Date::from_unix(id.started());
    format!("{MONTH_PREFIX}{year:04}-{:02}", month.unwrap_or(0))
}

pub(crate) fn is_month(stem: &str) -> bool {
    stem.starts_with(MONTH_PREFIX)
}

pub(crate) fn months(documents: &mut Documents) -> Vec<String> {
    documents.stems().into_iter().filter(|stem| is_month(stem)).collect()
}

pub(crate) fn edit_month<'a>(
    documents: &'a mut Documents,
    month: &str,
    change: impl FnOnce(&mut Document),
) -> &'a mut Document {
    documents.edit(month, Filed::COLLECTION, change)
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

pub(crate) fn games_on_boards(documents: &Documents) -> impl Iterator<Item = (StoredGame, &Entry)> {
    documents.document(Playing::COLLECTION).into_iter().flat_map(|it| playing_games(it.entries()))
}

/// A game on a board is more recent than a filed one with its id.
pub(crate) fn find(documents: &mut Documents, id: GameId) -> Slot {
    let key = id.key();
    if let Some(entry) =
        documents.document(Playing::COLLECTION).and_then(|it| it.entries().get(&key))
    {
        let found = entry.record::<Playing>().map(|playing| playing.game.found_under(id));
        return found.map_or(Slot::Later, |game| Slot::Game(game.into(), entry.clone()));
    }
    let month = edit_month(documents, &month_of(id), |_| {});
    let Some(entry) = month.entries().get(&key) else { return Slot::Free };
    match entry.record::<Filed>() {
        Some(Filed::Game(game)) => Slot::Game(game.found_under(id).into(), entry.clone()),
        Some(Filed::Deleted) => Slot::Deleted,
        None => Slot::Later,
    }
}

/// The games that began in the same second as `id`.
pub(crate) fn neighbours(documents: &mut Documents, id: GameId) -> Vec<StoredGame> {
    let on_boards: Vec<_> = games_on_boards(documents).map(|(game, _)| game).collect();
    let month = edit_month(documents, &month_of(id), |_| {});
    let found = id.neighbours().filter_map(|id| {
        let on_board = on_boards.iter().find(|game| game.id == id);
        Some(on_board.or_else(|| month.get::<Filed>(&id.key())?.game())?.found_under(id))
    });
    found.collect()
}

/// `earlier` is the entry that the game had, wherever that was.
pub(crate) fn put_on_board(documents: &mut Documents, game: StoredGame, earlier: Option<Entry>) {
    let key = game.id.key();
    let others = documents.all::<Playing>().filter(|(other, _)| *other != key);
    let order = others.map(|(_, other)| other.order.saturating_add(1)).max().unwrap_or(0);
    let playing = Rc::new(Playing { order, game });
    let entry = match earlier {
        Some(earlier) => earlier.succeeded_by(playing),
        None => Entry::new(playing),
    };
    documents.change::<Playing>(|boards| boards.put(&key, Some(entry)));
}

/// A game that its month cannot take stays where it is.
pub(crate) fn file_ended_games(documents: &mut Documents) {
    let ended = games_on_boards(documents).filter(|(game, _)| game.ending != Ending::InProgress);
    for (game, entry) in ended.map(|(game, entry)| (game, entry.clone())).collect::<Vec<_>>() {
        let (key, name) = (game.id.key(), month_of(game.id));
        let filed = game.has_begun().then(|| entry.succeeded_by(Rc::new(Filed::Game(game))));
        let mut before = None;
        let month = edit_month(documents, &name, |month| {
            before = month.entries().get(&key).cloned();
            month.put(&key, filed.clone());
        });
        if month.stored().get(&key) == filed.as_ref() {
            documents.change::<Playing>(|boards| boards.put(&key, None));
        } else {
            month.put(&key, before);
        }
    }
}

/// Leaves a mark in the place of each game.
pub(crate) fn delete(documents: &mut Documents, ids: &[GameId]) {
    let mut ids = ids.to_vec();
    ids.sort_by_cached_key(|&id| id);
    for of_month in ids.chunk_by(|a, b| month_of(*a) == month_of(*b)) {
        edit_month(documents, &month_of(of_month[0]), |month| {
            of_month.iter().for_each(|id| month.set(&id.key(), Filed::Deleted));
        });
    }
    documents.change::<Playing>(|boards| ids.iter().for_each(|id| boards.put(&id.key(), None)));
}
