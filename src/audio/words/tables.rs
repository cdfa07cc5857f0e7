//! The files below `assets/voice/`.

use crate::assets;
use crate::text::Language;

/// The rows of a file that serves every language.
pub fn shared(name: &str) -> impl Iterator<Item = &'static str> + use<> {
    rows(assets::late(&["voice/", name].concat()).unwrap_or_default())
}

/// The rows of one of a language's files: none if it does without that one.
pub fn own(language: Language, name: &str) -> impl Iterator<Item = &'static str> + use<> {
    shared(&[folder(language.code()), "/", name].concat())
}

/// A language with no folder of its own borrows that of the default language.
pub fn folder(code: &'static str) -> &'static str {
    if assets::has_folder(&["voice/", code, "/"].concat()) {
        code
    } else {
        Language::default().code()
    }
}

/// The lines of a file, without comments and blank ones.
pub fn rows(file: &'static str) -> impl Iterator<Item = &'static str> {
    file.lines().filter(|row| !row.is_empty() && !row.starts_with("//"))
}
