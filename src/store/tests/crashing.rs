//! Real processes on a real folder, killed while they play and save.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::changes::{CHANGES, Change};
use super::*;
use crate::platform::FolderStorage;

const FOLDER: &str = "GIGA_VICTIM_FOLDER";
const SEED: &str = "GIGA_VICTIM_SEED";
const KILLS: u64 = 200;

fn open_folder(folder: &Path) -> Store {
    Store::open(Box::new(FolderStorage::new(Some(folder.to_owned()))))
}

/// Reports each finished game and each errand once it is saved.
#[test]
#[ignore = "the process that the next test kills"]
fn victim() {
    let (Some(folder), Ok(seed)) = (std::env::var_os(FOLDER), std::env::var(SEED)) else { return };
    let mut lot = StdRng::seed_from_u64(seed.parse().unwrap());
    let mut store = open_folder(folder.as_ref());
    let mut game = store.current_game().unwrap_or_else(|| new_game(NOON));
    println!("\nready");
    loop {
        // Several moves a save let more of the kills fall on the end of a game.
        advance(&mut game, 16, lot.random());
        store.save_game(&mut game);
        if let Some(notice) = store.take_notice() {
            println!("notice {notice:?}");
        }
        if game.ending.is_final() {
            println!("finished {}.", game.seen().moves);
            game = new_game(NOON + lot.random_range(0..100_000_000));
        }
        let (change, number) = (lot.random_range(0..4 * CHANGES.len()), lot.random_range(0..150));
        if let Some(Change { run, .. }) = CHANGES.get(change) {
            run(&mut store, number);
            println!("done {change} {number}.");
        }
    }
}

fn start_victim(folder: &Path, seed: u64) -> Child {
    let name = format!("{}::victim", module_path!().split_once("::").unwrap().1);
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([&name, "--exact", "--ignored", "--nocapture"]).stdout(Stdio::piped());
    command.env(FOLDER, folder).env(SEED, seed.to_string()).spawn().unwrap()
}

#[test]
fn two_hundred_kills_of_two_windows_at_once_lose_nothing_that_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut lot = crate::mutation::lots(1988);
    let mut reports = Vec::new();
    for seed in (0..KILLS).step_by(2) {
        let mut victims = [seed, seed + 1].map(|seed| start_victim(folder.path(), seed));
        let outputs = victims.each_mut().map(|victim| {
            let mut lines =
                BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
            assert!(lines.any(|line| line == "ready"));
            lines
        });
        for victim in &mut victims {
            std::thread::sleep(Duration::from_micros(lot.random_range(0..30_000)));
            assert_eq!(victim.try_wait().unwrap(), None);
            victim.kill().unwrap();
            victim.wait().unwrap();
        }
        reports.extend(outputs.into_iter().flatten());
    }
    let mut store = open_folder(folder.path());
    let history = store.history();
    let kept: Vec<_> = history.iter().map(|it| format!("finished {}.", it.seen().moves)).collect();
    let (changes, games): (Vec<_>, Vec<_>) = reports.iter().partition(|it| it.starts_with("done"));
    let missing: Vec<_> = games.iter().filter(|report| !kept.contains(report)).collect();
    println!("{} games and {} errands were reported saved", games.len(), changes.len());
    assert!(!games.is_empty() && !changes.is_empty() && missing.is_empty(), "{missing:?}");
    for report in changes {
        let (change, number) = report["done ".len()..report.len() - 1].split_once(' ').unwrap();
        let Change { is_done, .. } = CHANGES[change.parse::<usize>().unwrap()];
        assert!(is_done(&mut store, number.parse().unwrap()), "{report}");
    }
    assert_eq!(notices(&mut store), []);
}

#[test]
fn bytes_that_are_no_text_are_set_aside_as_they_are() {
    let folder = tempfile::tempdir().unwrap();
    open_folder(folder.path()).add_player("Anna", NOON).unwrap();
    std::fs::write(folder.path().join("players.ron"), b"\xFF\0").unwrap();
    assert_eq!(names(&open_folder(folder.path())), ["Guest", "Anna"]);
    assert_eq!(std::fs::read(folder.path().join("players.ron.damaged-1")).unwrap(), b"\xFF\0");
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = open_folder(file.path());
    store.save_game(&mut finished(1));
    assert_eq!(store.history().len(), 1);
    assert_eq!(notices(&mut store), [Notice::Unavailable]);
}
