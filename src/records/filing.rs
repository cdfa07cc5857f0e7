//! Where games lie: those being played in one small document, the others in a document per month.
//!
//! A move touches only the small one, so it costs the same however long the history. A game that
//! ends is saved there first and filed afterwards, so a crash in between loses nothing. The caller
//! of these functions holds the store's lock.

use std::rc::Rc;

use super::document::Document;
use super::entry::{Entries, Entry};
use super::game_id::GameId;
use super::record::Record;
use super::saved_game::{Filed, Playing};
use super::shelf::Shelf;
use super::stored_game::{Ending, StoredGame};
use crate::engine::sorting::OrderBy;
use crate::notation::Date;

const MONTH_PREFIX: &str = "games-";

/// What there is under an id.
pub(super) enum Slot {
    Free,
    /// With the entry that it was read from.
    Game(Box<StoredGame>, Entry),
    Deleted,
    /// Something that only a later program understands.
    Later,
}

/// The name of the document in which a game is filed.
pub(super) fn month_of(id: GameId) -> String {
    let Date { year, month, .. } = Date::from_unix(id.started());
    format!("{MONTH_PREFIX}{year:04}-{:02}", month.unwrap_or(0))
}

pub(super) fn is_month(stem: &str) -> bool {
    stem.starts_with(MONTH_PREFIX)
}

pub(super) fn months(shelf: &mut Shelf) -> Vec<String> {
    shelf.stems().into_iter().filter(|stem| is_month(stem)).collect()
}

pub(super) fn edit_month<'a>(
    shelf: &'a mut Shelf,
    month: &str,
    change: impl FnOnce(&mut Document),
) -> &'a mut Document {
    shelf.edit(month, Filed::COLLECTION, change)
}

/// The games among the entries of a month or a backup.
pub(super) fn filed_games(entries: &Entries) -> impl Iterator<Item = (StoredGame, &Entry)> {
    entries.iter().filter_map(|(key, entry)| {
        Some((entry.record::<Filed>()?.game()?.found_under(GameId::from_key(key)?), entry))
    })
}

/// The games among the entries of the small document.
pub(super) fn playing_games(entries: &Entries) -> impl Iterator<Item = (StoredGame, &Entry)> {
    entries.iter().filter_map(|(key, entry)| {
        Some((entry.record::<Playing>()?.game.found_under(GameId::from_key(key)?), entry))
    })
}

pub(super) fn games_on_boards(shelf: &Shelf) -> impl Iterator<Item = (StoredGame, &Entry)> {
    shelf.document(Playing::COLLECTION).into_iter().flat_map(|it| playing_games(it.entries()))
}

/// A game on a board is more recent than a filed one with its id.
pub(super) fn find(shelf: &mut Shelf, id: GameId) -> Slot {
    let key = id.key();
    if let Some(entry) = shelf.document(Playing::COLLECTION).and_then(|it| it.entries().get(&key)) {
        let found = entry.record::<Playing>().map(|playing| playing.game.found_under(id));
        return found.map_or(Slot::Later, |game| Slot::Game(game.into(), entry.clone()));
    }
    let month = edit_month(shelf, &month_of(id), |_| {});
    let Some(entry) = month.entries().get(&key) else { return Slot::Free };
    match entry.record::<Filed>() {
        Some(Filed::Game(game)) => Slot::Game(game.found_under(id).into(), entry.clone()),
        Some(Filed::Deleted) => Slot::Deleted,
        None => Slot::Later,
    }
}

/// The games that began in the same second as `id`.
pub(super) fn neighbours(shelf: &mut Shelf, id: GameId) -> Vec<StoredGame> {
    let on_boards: Vec<_> = games_on_boards(shelf).map(|(game, _)| game).collect();
    let month = edit_month(shelf, &month_of(id), |_| {});
    let found = id.neighbours().filter_map(|id| {
        let on_board = on_boards.iter().find(|game| game.id == id);
        Some(on_board.or_else(|| month.get::<Filed>(&id.key())?.game())?.found_under(id))
    });
    found.collect()
}

/// `earlier` is the entry that the game had, wherever that was.
pub(super) fn put_on_board(shelf: &mut Shelf, game: StoredGame, earlier: Option<Entry>) {
    let key = game.id.key();
    let others = shelf.all::<Playing>().filter(|(other, _)| *other != key);
    let order = others.map(|(_, other)| other.order.saturating_add(1)).max().unwrap_or(0);
    let playing = Rc::new(Playing { order, game });
    let entry = match earlier {
        Some(earlier) => earlier.succeeded_by(playing),
        None => Entry::new(playing),
    };
    shelf.change::<Playing>(|boards| boards.put(&key, Some(entry)));
}

/// A game that its month cannot take stays where it is.
pub(super) fn file_ended_games(shelf: &mut Shelf) {
    let ended = games_on_boards(shelf).filter(|(game, _)| game.ending != Ending::InProgress);
    for (game, entry) in ended.map(|(game, entry)| (game, entry.clone())).collect::<Vec<_>>() {
        let (key, name) = (game.id.key(), month_of(game.id));
        let filed = game.has_begun().then(|| entry.succeeded_by(Rc::new(Filed::Game(game))));
        let mut before = None;
        let month = edit_month(shelf, &name, |month| {
            before = month.entries().get(&key).cloned();
            month.put(&key, filed.clone());
        });
        if month.stored().get(&key) == filed.as_ref() {
            shelf.change::<Playing>(|boards| boards.put(&key, None));
        } else {
            month.put(&key, before);
        }
    }
}

/// Leaves a mark in the place of each game.
pub(super) fn delete(shelf: &mut Shelf, ids: &[GameId]) {
    let mut ids = ids.to_vec();
    ids.order_by(|&id| id);
    for of_month in ids.chunk_by(|a, b| month_of(*a) == month_of(*b)) {
        edit_month(shelf, &month_of(of_month[0]), |month| {
            of_month.iter().for_each(|id| month.set(&id.key(), Filed::Deleted));
        });
    }
    shelf.change::<Playing>(|boards| ids.iter().for_each(|id| boards.put(&id.key(), None)));
}
