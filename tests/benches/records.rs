//! What a long history costs beside a short one.

use std::hint::black_box;
use std::time::Instant;

use giga_reversi::engine::{ByColor, Game, Level, Move, Position};
use giga_reversi::workshop::FolderStorage;
use giga_reversi::workshop::records::{Ending, MemoryStorage, Seat, Store, StoredGame, UndoRule};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use tempfile::TempDir;

const GAMES: usize = 10_000;
const NEW_YEAR_2024: i64 = 1_704_067_200;
/// Ten thousand games in fourteen months.
const SECONDS_APART: i64 = 3600;

fn main() {
    let mut lot = StdRng::seed_from_u64(1988);
    let games: Vec<_> = (0..GAMES).map(|_| random_game(&mut lot)).collect();
    history(&games);
}

fn random_game(lot: &mut StdRng) -> Game {
    let mut game = Game::new(Position::OTHELLO);
    while !game.position().is_over() {
        let square = game.position().legal_moves().into_iter().choose(lot);
        game.play(square.map_or(Move::Pass, Into::into)).unwrap();
    }
    game
}

/// The median milliseconds of each piece of work. They take turns, so that noise hits all alike.
fn medians<const N: usize>(rounds: usize, mut work: impl FnMut(usize)) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for which in (0..N).cycle().take(rounds * N) {
        let start = Instant::now();
        work(which);
        times[which].push(start.elapsed());
    }
    times.map(|mut times| times.select_nth_unstable(rounds / 2).1.as_secs_f64() * 1000.0)
}

fn open(folder: &TempDir) -> Store {
    Store::open(Box::new(FolderStorage::new(Some(folder.path().to_owned()))))
}

/// A folder with these games finished and one more half played.
fn folder_with(games: &[Game]) -> TempDir {
    let mut store = Store::open(Box::new(MemoryStorage::default()));
    let player = Seat::Player(store.add_player("Anna", 0).unwrap());
    let stored = |number: usize, game: Game| {
        let seats = ByColor { black: player.clone(), white: Seat::Computer(Level::Giga2) };
        StoredGame::new(NEW_YEAR_2024 + number as i64 * SECONDS_APART, seats, game, UndoRule::Free)
    };
    for (number, game) in games.iter().enumerate() {
        let mut finished = stored(number, game.clone());
        finished.ending = Ending::PlayedOut;
        store.save_game(&mut finished);
    }
    let folder = TempDir::new().unwrap();
    let plan = open(&folder).plan_import(store.backup().as_bytes()).unwrap();
    open(&folder).import(plan);
    open(&folder).save_game(&mut stored(games.len(), games[0].truncated(30)));
    folder
}

fn history(games: &[Game]) {
    let folders = [&games[..10], games].map(folder_with);
    let report = |what: &str, [few, many]: [f64; 2]| {
        println!("{what:22}{few:10.2} ms{many:10.2} ms{:10.2} x", many / few);
    };
    println!("{:22}{:>13}{:>13}", "", "10 games", "10,000 games");
    report("start-up", medians(101, |which| _ = black_box(open(&folders[which]).current_game())));
    let mut windows = folders.each_ref().map(open).map(|it| (it.current_game().unwrap(), it));
    let save = |which: usize| {
        let (game, store) = &mut windows[which];
        game.game = games[0].truncated(game.game.moves().len() % 50 + 1);
        store.save_game(game);
    };
    report("saving a move", medians(301, save));
    report(
        "reading the history",
        medians(21, |which| _ = black_box(open(&folders[which]).history())),
    );
    report("reading it again", medians(21, |which| _ = black_box(windows[which].1.history())));
    let backups = windows.each_mut().map(|(_, store)| store.backup());
    let plan = |which: usize| {
        open(&TempDir::new().unwrap()).plan_import(backups[which].as_bytes()).unwrap()
    };
    report("reading a backup", medians(11, |which| _ = black_box(plan(which))));
    let longest_step = |which| {
        let folder = TempDir::new().unwrap();
        let mut store = open(&folder);
        let (mut import, mut is_done, mut longest) =
            (store.begin_import(plan(which)), false, 0.0_f64);
        while !is_done {
            let [step] = medians(1, |_| is_done = store.go_on_importing(&mut import).is_some());
            longest = longest.max(step);
        }
        longest
    };
    report("longest step of import", [0, 1].map(longest_step));
    let files = folders[1].path().read_dir().unwrap();
    let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    println!("10,000 games take {} kB with their spare copies\n", bytes / 1000);
}
