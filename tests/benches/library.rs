//! What an answer of the explorer costs, beside replaying every game, and how that grows.
//!
//! `GIGA_ARCHIVE` names a folder of game files, such as the WTHOR archive.

use std::hint::black_box;

use cpu_time::ThreadTime;

use giga_reversi::engine::{Color, Position};
use giga_reversi::workshop::notation::Import;
use giga_reversi::workshop::records::library::{
    Collection, Filter, Profile, continuations, players,
};

/// The positions asked about come after so many moves of games spread over the archive.
const PLIES: [usize; 10] = [0, 1, 2, 4, 6, 10, 15, 20, 35, 50];
const GAMES_ASKED_ABOUT: usize = 5;

fn main() {
    let Some(folder) = std::env::var_os("GIGA_ARCHIVE") else {
        return println!("library: skipped, as GIGA_ARCHIVE names no folder of games");
    };
    let read = |entry: std::io::Result<std::fs::DirEntry>| {
        let entry = entry.unwrap();
        (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap())
    };
    let games = Import::new(std::fs::read_dir(folder).unwrap().map(read)).run(|_| true).unwrap();
    let mut collection = Collection::default();
    (0..games.len()).flat_map(|index| games.get(index)).for_each(|sheet| collection.add(&sheet));
    collection.close();
    drop(games);

    let games = (0..GAMES_ASKED_ABOUT)
        .map(|it| collection.sheet(it * collection.len() / GAMES_ASKED_ABOUT));
    let positions: Vec<_> =
        games.flat_map(|it| PLIES.map(|plies| it.game.position_after(plies))).collect();
    let replaying =
        milliseconds(|| (0..collection.len()).for_each(|it| _ = black_box(collection.sheet(it))));
    println!("replaying all {} games: {replaying:.0} ms", collection.len());
    let mut collections = vec![collection];
    let everybody = Filter::default();
    let once = report(&collections, &everybody, &positions);
    println!("replaying / slowest answer: {:.0} x", replaying / once);
    let (name, games) = players(&collections).swap_remove(0);
    println!("narrowed to the busiest player, with {games} games, and White:");
    let filter = Filter { player: Some(name), side: Some(Color::White), ..Filter::default() };
    report(&collections, &filter, &positions);
    let page = milliseconds(|| _ = black_box(Profile::of(&collections, &filter, Color::White)));
    let list = milliseconds(|| _ = black_box(players(&collections)));
    println!("that player's page: {page:.1} ms; the list of players: {list:.1} ms");
    collections.resize(10, collections[0].clone());
    println!(
        "ten times the games: {:.1} x the time",
        report(&collections, &everybody, &positions) / once
    );
}

/// Returns the slowest answer's milliseconds.
fn report(collections: &[Collection], filter: &Filter, positions: &[Position]) -> f64 {
    let answer =
        |&at: &Position| milliseconds(|| _ = black_box(continuations(collections, filter, at)));
    let mut times: Vec<_> = positions.iter().map(answer).collect();
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    let games: usize = collections.iter().map(Collection::len).sum();
    let memory = peak_megabytes().map_or("unknown".to_owned(), |peak| format!("{peak} MB"));
    println!(
        "{games:>8} games: median {median:.1} ms, slowest {slowest:.1} ms, peak memory {memory}"
    );
    slowest
}

/// Of processor time, and the best of three, so that the work of other programs does not count.
fn milliseconds(mut work: impl FnMut()) -> f64 {
    let once = |_| {
        let start = ThreadTime::now();
        work();
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..3).map(once).fold(f64::INFINITY, f64::min)
}

/// Where the system tells it.
fn peak_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.split_whitespace().next()?.parse::<u64>().ok()? / 1000)
}
