//! The files below `assets/voice/`, as the build script found them.

use crate::text::Language;

static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/voice_files.rs"));

/// The rows of a file that serves every language.
pub fn shared(name: &str) -> impl Iterator<Item = &'static str> + use<> {
    rows(FILES.iter().find(|(path, _)| *path == name).map_or("", |(_, file)| file))
}

/// The rows of one of a language's files: none if it does without that one.
pub fn own(language: Language, name: &str) -> impl Iterator<Item = &'static str> + use<> {
    shared(&[folder(language.code()), "/", name].concat())
}

/// A language with no folder of its own borrows that of the default language.
pub fn folder(code: &'static str) -> &'static str {
    let is_inside = |path: &str| path.split_once('/').is_some_and(|(folder, _)| folder == code);
    if FILES.iter().any(|(path, _)| is_inside(path)) { code } else { Language::default().code() }
}

/// The lines of a file, without comments and blank ones.
pub fn rows(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|row| !row.is_empty() && !row.starts_with("//"))
}
