//! One file that carries all records to another machine, or between window and browser.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::collection::{COLLECTIONS, Entries};
use super::document::Document;
use super::format::{self, Contents};
use super::history::{Playing, month_of};
use super::{Ending, GameId, Record, Records, StoredGame, Unreadable};

/// How much an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub games: usize,
    pub players: usize,
}

impl Records {
    /// The text of a backup, with whatever the store could not take.
    pub fn backup(&mut self) -> String {
        self.refresh();
        let games = self.history().into_iter().map(|game| (game.id.key(), Rc::new(game) as _));
        let games: Entries = games.collect();
        format::write(COLLECTIONS.iter().filter_map(|collection| match collection.name {
            Playing::COLLECTION => None,
            StoredGame::COLLECTION => Some((collection.name, &games)),
            name => Some((name, self.documents.get(name)?.entries())),
        }))
    }

    /// Adds what a backup, or any one document of a store, has and these records lack. It removes
    /// nothing, and one that cannot be read changes nothing.
    pub fn import_backup(&mut self, bytes: &[u8]) -> Result<Imported, Unreadable> {
        let mut contents = Contents::new();
        format::read(bytes, &mut contents)?;
        let _lock = self.store.lock();
        let players_before = self.players().len();
        let filed = contents.remove(StoredGame::COLLECTION).unwrap_or_default();
        let on_boards = contents.remove(Playing::COLLECTION).unwrap_or_default();
        for (name, entries) in contents {
            self.edit(name, name, |document| absorb(document, entries));
        }
        let filed = filed.iter().map(|(key, value)| (key, value.as_record::<StoredGame>()));
        let on_boards = on_boards.iter().map(|(key, it)| (key, &it.as_record::<Playing>().game));
        let games = filed.chain(on_boards).filter_map(|(key, game)| game.found_under(key));
        let games = self.import_games(games);
        self.revision += 1;
        Ok(Imported { games, players: self.players().len().saturating_sub(players_before) })
    }

    fn import_games(&mut self, games: impl Iterator<Item = StoredGame>) -> usize {
        let on_boards = self.games_on_boards().map(|game| (game.id, game)).collect();
        let mut by_month = BTreeMap::<_, Vec<_>>::new();
        for game in games {
            by_month.entry(month_of(game.id)).or_default().push(game);
        }
        let mut added = 0;
        for (name, games) in by_month {
            self.edit_month(&name, |month| {
                for game in games {
                    added += usize::from(file_if_new(month, &on_boards, game));
                }
            });
        }
        added
    }
}

fn absorb(document: &mut Document, imported: Entries) {
    for (key, theirs) in imported {
        let merged = document.entries().get(&key).map(|ours| ours.absorbing(&*theirs));
        document.set(&key, merged.or(Some(theirs)));
    }
}

/// Files a game unless it is there already. One that went another way here gets the next free id.
fn file_if_new(
    month: &mut Document,
    on_boards: &BTreeMap<GameId, StoredGame>,
    mut game: StoredGame,
) -> bool {
    loop {
        let on_board = on_boards.get(&game.id);
        let filed = month.entries().get(&game.id.key()).map(|value| value.as_record());
        match on_board.or(filed) {
            Some(ours) if ours.covers(&game) => return false,
            Some(ours) if on_board.is_some() || !game.covers(ours) => game.id = game.id.next(),
            _ => break,
        }
    }
    if game.ending == Ending::InProgress {
        game.ending = Ending::SetAside;
    }
    month.set(&game.id.key(), Some(Rc::new(game)));
    true
}
