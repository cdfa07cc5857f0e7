use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use super::format::{self, Contents};
use super::*;
use crate::engine::{ByColor, Color, Game, Level, Move, Position};
use crate::text::Language;

/// Noon on 25 December 2026.
const NOON: i64 = 1_798_200_000;
const DECEMBER: &str = "games-2026-12.ron";
/// A backup of each format version, with something in every collection.
const FIXTURES: [&str; format::VERSION as usize] = [
    include_str!("../../../tests/fixtures/save-version-1.ron"),
    include_str!("../../../tests/fixtures/save-version-2.ron"),
];

fn open(store: &MemoryStore) -> Records {
    Records::open(Box::new(store.clone()))
}

fn text_of(store: &MemoryStore, name: &str) -> String {
    String::from_utf8(store.read(name).unwrap().unwrap()).unwrap()
}

/// Changes both copies of a document and gives them a right checksum, as another program would.
fn rewrite(store: &MemoryStore, name: &str, change: impl FnOnce(&str) -> String) {
    let text = format::sealed(&change(text_of(store, name).split_once('\n').unwrap().1));
    store.plant(name, text.clone());
    store.plant(&name.replace(".ron", ".bak"), text);
}

/// Imports a backup that raises no question.
pub(super) fn import(records: &mut Records, backup: &str) -> Imported {
    let plan = records.plan_import(backup.as_bytes()).unwrap();
    assert_eq!(plan.doubts(), []);
    records.import(plan, &[])
}

fn ids(games: &[StoredGame]) -> Vec<GameId> {
    games.iter().map(|game| game.id).collect()
}

fn notices(records: &mut Records) -> Vec<Notice> {
    std::iter::from_fn(|| records.take_notice()).collect()
}

fn names(records: &Records) -> Vec<&str> {
    records.players().into_iter().map(|id| records.player_name(id, Language::English)).collect()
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
fn lived_in() -> (MemoryStore, Records) {
    let store = MemoryStore::default();
    let mut records = open(&store);
    records.add_player("Anna", NOON).unwrap();
    records.update_settings(|settings| settings.volume = 3);
    let mut current = new_game(NOON + 60);
    advance(&mut current, 9, 3);
    for mut game in [finished(1), finished(2), current] {
        records.save_game(&mut game);
    }
    (store, records)
}

#[cfg(not(target_arch = "wasm32"))]
mod crashing;
mod damage;
mod errands;
mod figures;
mod full;
mod importing;
mod playing;
mod snakes;
mod versions;
mod windows;
