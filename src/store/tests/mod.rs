use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use super::documents::format::{self, Contents};
use crate::engine::{ByColor, Color, Game, Level, Move, Position};
use crate::records::*;
use crate::store::*;
use crate::text::Language;

/// Noon on 25 December 2026.
const NOON: i64 = 1_798_200_000;
const DECEMBER: &str = "games-2026-12.ron";
/// A backup of each format version, with something in every collection.
const FIXTURES: [&str; format::VERSION as usize] = [
    include_str!("../../../tests/fixtures/save-version-1.ron"),
    include_str!("../../../tests/fixtures/save-version-2.ron"),
];

fn open(storage: &MemoryStorage) -> Store {
    Store::open(Box::new(storage.clone()))
}

fn text_of(storage: &MemoryStorage, name: &str) -> String {
    String::from_utf8(storage.read(name).unwrap().unwrap()).unwrap()
}

/// Changes both copies of a document and gives them a right checksum, as another program would.
fn rewrite(storage: &MemoryStorage, name: &str, change: impl FnOnce(&str) -> String) {
    let text = format::sealed(&change(text_of(storage, name).split_once('\n').unwrap().1));
    storage.plant(name, text.clone());
    storage.plant(&name.replace(".ron", ".bak"), text);
}

/// Imports a backup that raises no question.
pub(super) fn import(store: &mut Store, backup: &str) -> Imported {
    let plan = store.plan_import(backup.as_bytes()).unwrap();
    assert_eq!(plan.questions(), []);
    store.import(plan)
}

fn ids(games: &[StoredGame]) -> Vec<GameId> {
    games.iter().map(|game| game.id).collect()
}

fn notices(store: &mut Store) -> Vec<Notice> {
    std::iter::from_fn(|| store.take_notice()).collect()
}

fn names(store: &Store) -> Vec<&str> {
    store.players().into_iter().map(|id| store.player_name(id, Language::English)).collect()
}

fn new_game(started: i64) -> StoredGame {
    let (black, white) = (Seat::Player(PlayerId::GUEST), Seat::Computer(Level::Giga2));
    StoredGame::new(started, ByColor { black, white }, Game::new(Position::GIGA), UndoRule::Free)
}

/// Plays up to `plies` moves drawn by lot.
fn advance(stored: &mut StoredGame, plies: usize, seed: u64) {
    let mut lot = StdRng::seed_from_u64(seed);
    for _ in 0..plies {
        let square = stored.game.position().legal_moves().into_iter().choose(&mut lot);
        _ = stored.game.play(square.map_or(Move::Pass, Move::Place));
        if stored.game.position().is_over() {
            stored.ending = Ending::PlayedOut;
        }
    }
}

fn finished(seed: u64) -> StoredGame {
    let mut stored = new_game(NOON + seed as i64);
    advance(&mut stored, 128, seed);
    stored
}

/// Anna, two finished games and one in progress.
fn lived_in() -> (MemoryStorage, Store) {
    let storage = MemoryStorage::default();
    let mut store = open(&storage);
    store.add_player("Anna", NOON).unwrap();
    store.update_settings(|settings| settings.volume = 3);
    let mut current = new_game(NOON + 60);
    advance(&mut current, 9, 3);
    for mut game in [finished(1), finished(2), current] {
        store.save_game(&mut game);
    }
    (storage, store)
}

mod changes;
#[cfg(not(target_arch = "wasm32"))]
mod crashing;
mod damage;
mod figures;
mod full;
mod importing;
mod library;
mod playing;
mod practice;
mod snakes;
mod versions;
mod windows;
