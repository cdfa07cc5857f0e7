//! Finds the languages, so that adding one takes no code, and sorts the assets into packs.
//!
//! Each folder of `assets/text/` is a language, and each `.txt` file in it a topic. The pack `first`
//! is part of every program. Each further language has a pack with what its first game needs, and
//! `late` holds the rest. The page fetches those, and every other program embeds them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The language that comes first, and is used where none is chosen.
const DEFAULT_CODE: &str = "en";
/// The key of a language's English name, by which the code and the saves know it.
const ID_KEY: &str = "language.id";

// In these lists of patterns `*` stands for anything, and a leading `!` makes an exception.

/// The files below `assets/` that a first game does without.
const LATE_FILES: &str = "music/* scenes/* tables/* snakes/* cast/portraits/*";
/// Those that it needs, beside the voice's.
const FIRST_FILES: &str = "cast/portraits/giga1.txt cast/portraits/person.txt";
/// The texts that it does without. Only a late screen may show one, and the voice skips them.
const LATE_KEYS: &str = "
    cast.* !cast.giga1.* !cast.*.name !cast.*.about !cast.*.tip !cast.*.hello
    ending.* !ending.title milestone.*
    snakes.* snake-file.* !snakes.title
    advice.* chapter.* course.* exercise.* idea.* judge.* lesson.* progress.* puzzle.* puzzles.*
    reason.* remedy.* review.* standing.* summary.* !course.title !review.open !review.puzzles
    counted.* fault.* room.* tutor.*
    counting.* repertoire.* scouting.* training.*
    picture.* set-up.* statistics.* study.* !picture.not-copied !study.set-up
    live.afar* live.home-* live.no-* live.share-* live.watching*
    backup.* !backup.export !backup.import !backup.offer !backup.title
    !*.menu !statistics.title";
/// The texts that are needed in every language, whichever is spoken.
const EVERY_LANGUAGE_KEYS: &str = "language.* players.guest";

/// The text of each file, by its pack and its path.
type Packs = BTreeMap<String, BTreeMap<String, String>>;

fn main() {
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets it"));
    let (assets, out) = (folder("CARGO_MANIFEST_DIR").join("assets"), folder("OUT_DIR"));
    let mut folders = entries(&assets.join("text"));
    folders.retain(|path| path.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with(DEFAULT_CODE));
    let codes: Vec<_> = folders.iter().map(|it| relative(it, &assets.join("text"))).collect();
    fs::write(out.join("languages.rs"), languages(&folders, &codes)).unwrap();

    let mut packs = Packs::new();
    for file in text_files(&assets) {
        add(&mut packs, &relative(&file, &assets), &read(&file));
    }
    let is_set = |variable| env::var_os(variable).is_some();
    let is_page = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|it| it == "wasm32")
        && (is_set("CARGO_FEATURE_WINDOW") || is_set("CARGO_FEATURE_WORKER"));
    write_packs(&packs, &codes, is_page, &out);
    // `cfg(page)` holds in the programs of our own page, but not in the library built for another.
    println!("cargo::rustc-check-cfg=cfg(page)");
    if is_page {
        println!("cargo::rustc-cfg=page");
    }
    println!("cargo::rerun-if-changed=assets");
}

fn languages(folders: &[PathBuf], codes: &[String]) -> String {
    let (mut variants, mut all) = (String::new(), String::new());
    for (folder, code) in folders.iter().zip(codes) {
        let id = text_files(folder).iter().find_map(|topic| id_in(topic)).unwrap_or_else(|| {
            panic!("assets/text/{code} needs a line such as `{ID_KEY} = French`")
        });
        variants += &format!("{id},");
        all += &format!("Language::{id},");
    }
    let count = folders.len();
    format!(
        "#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
        pub enum Language {{ #[default] {variants} }}
        impl Language {{ pub const ALL: [Language; {count}] = [{all}]; }}
        static CODES: [&str; {count}] = {codes:?};"
    )
}

fn id_in(topic: &Path) -> Option<String> {
    let text = read(topic);
    rows(&text).find(|&(key, _)| key == ID_KEY).map(|(_, id)| id.to_owned())
}

fn rows(topic: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = topic.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once('=')).map(|(key, text)| (key.trim(), text.trim()))
}

/// A language's topics become one file, `text/<code>`, in each pack that has some of its keys.
fn add(packs: &mut Packs, path: &str, text: &str) {
    let mut append = |pack: &str, path: &str, text: &str| {
        let pack = if pack == DEFAULT_CODE { "first" } else { pack };
        *packs.entry(pack.into()).or_default().entry(path.into()).or_default() += text;
    };
    match path.split('/').collect::<Vec<_>>()[..] {
        ["text", code, _, ..] => {
            for (key, text) in rows(text) {
                let pack = match () {
                    () if is_listed(key, EVERY_LANGUAGE_KEYS) => "first",
                    () if is_listed(key, LATE_KEYS) => "late",
                    () => code,
                };
                append(pack, &format!("text/{code}"), &format!("{key}={text}\n"));
            }
        }
        ["voice", code, _, ..] => append(code, path, text),
        ["voice", _] => append("first", path, text),
        _ if is_listed(path, FIRST_FILES) => append("first", path, text),
        _ if is_listed(path, LATE_FILES) => append("late", path, text),
        _ => {}
    }
}

/// In a pack, a form feed and a line with its path begin each file.
fn write_packs(packs: &Packs, codes: &[String], is_page: bool, out: &Path) {
    let names = ["first"].into_iter().chain(codes[1..].iter().map(String::as_str)).chain(["late"]);
    let mut rows = Vec::new();
    for name in names {
        let files = packs.get(name).into_iter().flatten();
        let pack: String = files.map(|(path, text)| format!("\x0C{path}\n{text}")).collect();
        fs::write(out.join(format!("pack-{name}.txt")), pack).unwrap();
        let embedded =
            format!(r#"Some(include_str!(concat!(env!("OUT_DIR"), "/pack-{name}.txt")))"#);
        let embedded = if is_page && name != "first" { "None" } else { &embedded };
        rows.push(format!("({name:?}, {embedded})"));
    }
    let (count, rows) = (rows.len(), rows.join(","));
    let code = format!("static PACKS: [(&str, Option<&str>); {count}] = [{rows}];");
    fs::write(out.join("packs.rs"), code).unwrap();
}

fn is_listed(name: &str, patterns: &str) -> bool {
    let patterns = || patterns.split_whitespace();
    patterns().any(|pattern| fits(name, pattern))
        && !patterns().filter_map(|it| it.strip_prefix('!')).any(|pattern| fits(name, pattern))
}

fn fits(name: &str, pattern: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start).is_some_and(|rest| rest.ends_with(end)),
        None => name == pattern,
    }
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"))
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
