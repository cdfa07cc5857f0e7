//! The saves as a player meets them.

mod copying;
mod deleting;
mod erasure;
mod full;
mod importing;

use crate::engine::{ByColor, Game, Level, Position};
use crate::platform::{Event, File, Folder, Request};
use crate::records::{Ending, PlayerId, Seat, StoredGame, UndoRule};
use crate::screens::driver::{Driver, Rig};
use crate::session::Command;
use crate::store::{MemoryStorage, Store};
use crate::workbench::Key;

const DECEMBER_1: i64 = 1_796_126_400;
const DAY: i64 = 86_400;
/// Black's last move wipes White out.
const WIPE_OUT: [&str; 9] = ["d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4"];
const SIGN: &str = "saves.sign-spoken";

/// `player` has Black, so many plies into [`WIPE_OUT`].
fn game(player: PlayerId, started: i64, plies: usize) -> StoredGame {
    let mut game = Game::new(Position::OTHELLO);
    WIPE_OUT[..plies].iter().for_each(|played| game.play(played.parse().unwrap()).unwrap());
    let seats = ByColor { black: Seat::Player(player), white: Seat::Computer(Level::Giga1) };
    StoredGame::new(started, seats, game, UndoRule::Free)
}

/// A win on each of these days of December, counted from 0.
fn add_wins(store: &mut Store, player: PlayerId, days: std::ops::Range<i64>) {
    for day in days {
        let mut won = game(player, DECEMBER_1 + day * DAY, WIPE_OUT.len());
        won.ending = Ending::PlayedOut;
        store.save_game(&mut won);
    }
}

fn records_in(storage: &MemoryStorage) -> Store {
    Store::open(Box::new(storage.clone()))
}

impl Driver {
    fn fill_store(&self) {
        self.storage.set_quota(Some(self.storage.size()));
    }

    /// What the next start would find.
    fn games_in_store(&self) -> Vec<StoredGame> {
        records_in(&self.storage).history()
    }

    fn sit_down_before_a_win(&mut self) {
        let started = DECEMBER_1 + 24 * DAY + self.seconds as i64;
        self.command(Command::Resume(Box::new(game(PlayerId::GUEST, started, WIPE_OUT.len() - 1))));
    }

    /// Works a button that saves a file, and returns the file.
    fn save_by(&mut self, button: &str) -> File {
        self.requests.clear();
        self.click(button);
        if !self.rig.traits.is_browser {
            self.send([Event::Listed(Folder::default())]);
            self.press(Key::Enter);
        }
        let written = self.requests.iter().find_map(|request| match request {
            Request::WriteFile(file) => Some(file.clone()),
            _ => None,
        });
        let file = written.expect("a file is written");
        self.send([Event::Written(file.name.clone())]);
        file
    }

    fn times_asked(&self, request: &Request) -> usize {
        self.requests.iter().filter(|asked| *asked == request).count()
    }

    fn has_said(&self, key: &str) -> bool {
        self.announcements().contains(&self.text(key))
    }
}

/// The games that a backup would bring to a new machine.
fn games_in(backup: &File) -> Vec<StoredGame> {
    let mut store = records_in(&MemoryStorage::default());
    store.import(store.plan_import(&backup.bytes).unwrap());
    store.history()
}

#[test]
fn a_game_keeps_the_date_of_the_place_and_season_in_which_it_began() {
    let mut driver = Driver::new(Rig::WINDOW);
    // 22:30 UTC on the 25th, which is half past midnight two hours to the east.
    (driver.seconds, driver.utc_offset) = (10.5 * 3600.0, 7200);
    driver.click("new.play");
    driver.wait_until(|driver| driver.active().is_persons_turn());
    let square = driver.stored().game.position().legal_moves().next().unwrap();
    driver.click(&square.to_string());
    let mut driver = driver.restart();
    driver.utc_offset = 3600;
    driver.wait_for("title.continue");
    driver.menu("history.title", "history.menu");
    assert!(driver.shows("2026-12-26"));
}
