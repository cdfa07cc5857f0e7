//! Finds the languages and their tables, so that adding either takes no code.
//!
//! Each folder of `assets/text/` is a language, and each `.txt` file in it a topic. The files below
//! `assets/voice/` are embedded by their paths.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// The language that comes first, and is used where none is chosen.
const DEFAULT_CODE: &str = "en";
/// The key of a language's English name, by which the code and the saves know it.
const ID_KEY: &str = "language.id";
/// The folders of `assets/` whose files the page fetches later.
const LATE_FOLDERS: [&str; 3] = ["music", "scenes", "tables"];

fn main() {
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets it"));
    let (assets, out) = (folder("CARGO_MANIFEST_DIR").join("assets"), folder("OUT_DIR"));
    fs::write(out.join("languages.rs"), languages(&assets.join("text"))).unwrap();
    fs::write(out.join("voice_files.rs"), voice_files(&assets.join("voice"))).unwrap();
    fs::write(out.join("late_files.rs"), late_files(&assets)).unwrap();
    println!("cargo::rerun-if-changed=assets");
}

fn languages(root: &Path) -> String {
    let mut folders: Vec<_> = entries(root).into_iter().filter(|path| path.is_dir()).collect();
    folders.sort_by_key(|folder| !folder.ends_with(DEFAULT_CODE));
    let (mut variants, mut all, mut tables) = (String::new(), String::new(), String::new());
    for folder in &folders {
        let (code, topics) = (relative(folder, root), text_files(folder));
        let id = topics.iter().find_map(|topic| id_in(topic)).unwrap_or_else(|| {
            panic!("assets/text/{code} needs a line such as `{ID_KEY} = French`")
        });
        let texts: String = topics.iter().map(|topic| embed(topic, root, "text") + ",").collect();
        variants += &format!("{id},");
        all += &format!("Language::{id},");
        tables += &format!("({code:?}, &[{texts}]),");
    }
    let count = folders.len();
    format!(
        "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
        pub enum Language {{ #[default] {variants} }}
        impl Language {{ pub const ALL: [Language; {count}] = [{all}]; }}
        static FOLDERS: [(&str, &[&str]); {count}] = [{tables}];"
    )
}

fn voice_files(root: &Path) -> String {
    let row =
        |file: &PathBuf| format!("({:?}, {}),", relative(file, root), embed(file, root, "voice"));
    format!("&[{}]", text_files(root).iter().map(row).collect::<String>())
}

fn late_files(assets: &Path) -> String {
    let folders = LATE_FOLDERS.iter().map(|name| assets.join(name)).filter(|it| it.is_dir());
    let row =
        |file: PathBuf| format!("({:?}, {}),", relative(&file, assets), embed(&file, assets, "."));
    format!("&[{}]", folders.flat_map(|it| text_files(&it)).map(row).collect::<String>())
}

fn id_in(topic: &Path) -> Option<String> {
    let text = fs::read_to_string(topic).unwrap_or_else(|error| panic!("{topic:?}: {error}"));
    let mut rows = text.lines().filter_map(|line| line.split_once('='));
    rows.find(|(key, _)| key.trim() == ID_KEY).map(|(_, id)| id.trim().to_owned())
}

/// The code that embeds a file from `root`, which is the folder `assets/<kind>`.
fn embed(file: &Path, root: &Path, kind: &str) -> String {
    let path = format!("/assets/{kind}/{}", relative(file, root));
    format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), {path:?}))"#)
}

fn relative(path: &Path, root: &Path) -> String {
    path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/")
}

fn text_files(folder: &Path) -> Vec<PathBuf> {
    let below = |path: PathBuf| if path.is_dir() { text_files(&path) } else { vec![path] };
    let files = entries(folder).into_iter().flat_map(below);
    files.filter(|file| file.extension().is_some_and(|ending| ending == "txt")).collect()
}

/// In alphabetical order, so that every machine builds the same program.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}
