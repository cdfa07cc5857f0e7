//! The layout that docs/architecture.md describes holds in the source.

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A room may import only from those before it, so there can be no cycle.
const ROOMS: [&str; 20] = [
    "engine",
    "text",
    "snakes",
    "audio",
    "notation",
    "coach",
    "records",
    "relay",
    "jobs",
    "store",
    "workbench",
    "platform",
    "narrator",
    "table",
    "session",
    "screens",
    "trainer",
    "server",
    "cli",
    "entry",
];

type Imports = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Each file of a room, other than its tests, with its text.
fn files_of(room: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let folder = source_folder().join(room);
    let is_test = |path: &Path| {
        let inside = path.strip_prefix(source_folder()).unwrap();
        inside.iter().any(|part| part == "tests" || part == "tests.rs")
    };
    let files = sources(&folder).into_iter().filter(move |path| !is_test(path));
    files.map(|path| {
        let mut text = fs::read_to_string(&path).unwrap();
        text.truncate(text.find("#[cfg(test)]\nmod tests {").unwrap_or(text.len()));
        (path, text)
    })
}

/// What follows each `crate::` in a text, other than a comment.
fn rooms_named(text: &str) -> impl Iterator<Item = &str> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    paths.filter_map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_').next())
}

#[test]
fn every_folder_is_a_room() {
    let paths = fs::read_dir(source_folder()).unwrap().map(|entry| entry.unwrap().path());
    for folder in paths.filter(|path| path.is_dir() && !path.ends_with("bin")) {
        assert!(ROOMS.iter().any(|room| folder.ends_with(room)), "{}", folder.display());
    }
}

#[test]
fn imports_run_one_way() {
    for (index, room) in ROOMS.into_iter().enumerate() {
        let allowed = if room == "trainer" {
            &["engine", "notation", "platform", room]
        } else {
            &ROOMS[..=index]
        };
        for (path, text) in files_of(room) {
            for named in rooms_named(&text) {
                assert!(
                    allowed.contains(&named) || named == "assets",
                    "{} imports crate::{named}",
                    path.display()
                );
            }
        }
    }
}

/// The files that are left when those are taken away, again and again, that import none of the
/// others or that none of them imports.
fn in_circles(mut graph: Imports) -> Imports {
    loop {
        let (before, imported) = (graph.clone(), graph.values().flatten().cloned());
        let imported: BTreeSet<_> = imported.collect();
        graph.retain(|file, imports| {
            imports.retain(|other| before.contains_key(other));
            !imports.is_empty() && imported.contains(file)
        });
        if graph == before {
            return graph;
        }
    }
}

#[test]
fn no_files_of_a_room_import_each_other_in_a_circle() {
    let files = ROOMS.into_iter().flat_map(files_of);
    let graph = files.map(|(path, _)| (path.clone(), imports::imported_by(&path)));
    let circles = in_circles(graph.collect());
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn imports_are_followed_to_their_files_and_a_circle_is_seen() {
    let [game, position] =
        ["game.rs", "position.rs"].map(|it| source_folder().join("engine/rules").join(it));
    let mut graph =
        Imports::from([&game, &position].map(|it| (it.clone(), imports::imported_by(it))));
    assert!(graph[&game].contains(&position), "it is imported through engine/mod.rs");
    assert!(in_circles(graph.clone()).is_empty());
    graph.get_mut(&position).unwrap().insert(game);
    assert_eq!(in_circles(graph).len(), 2);
}

#[test]
fn only_the_platform_and_the_entry_points_know_the_browser() {
    for room in ROOMS.into_iter().filter(|room| !["platform", "entry"].contains(room)) {
        for (path, text) in files_of(room) {
            assert!(!text.contains(r#"target_arch = "wasm32""#), "{}", path.display());
        }
    }
}
