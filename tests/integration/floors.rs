//! The layout that docs/architecture.md describes holds in the source.

use std::fs;
use std::path::{Path, PathBuf};

/// A room may import only from those before it, so there can be no cycle.
const ROOMS: [&str; 13] = [
    "engine",
    "text",
    "snakes",
    "voice",
    "notation",
    "records",
    "workbench",
    "platform",
    "narrator",
    "table",
    "screens",
    "cli",
    "entry",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Each file of a room, other than its tests, with its text.
fn files_of(room: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(room);
    let is_test =
        |path: &Path| path.ends_with("tests.rs") || path.parent().unwrap().ends_with("tests");
    let files = sources(&folder).into_iter().filter(move |path| !is_test(path));
    files.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

#[test]
fn imports_run_one_way() {
    for (index, room) in ROOMS.iter().enumerate() {
        for (path, text) in files_of(room) {
            for above in &ROOMS[index + 1..] {
                assert!(
                    !text.contains(&format!("crate::{above}")),
                    "{} imports {above}",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn only_the_platform_and_the_entry_points_know_the_browser() {
    for room in ROOMS.into_iter().filter(|room| !["platform", "entry"].contains(room)) {
        for (path, text) in files_of(room) {
            assert!(!text.contains(r#"target_arch = "wasm32""#), "{}", path.display());
        }
    }
}
