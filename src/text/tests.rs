use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::*;

fn blanks(language: Language, key: &str) -> BTreeSet<&'static str> {
    let pieces = language.variants(key).iter().flat_map(|text| text.split('{').skip(1));
    pieces.filter_map(|piece| Some(piece.split_once('}')?.0)).collect()
}

fn source_below(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true => source_below(&path),
        false => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn both_languages_have_the_same_keys_and_blanks() {
    let (english, german) = (Language::English, Language::German);
    let keys = |language: Language| language.keys().collect::<BTreeSet<_>>();
    let (english_keys, german_keys) = (keys(english), keys(german));
    let lonely: Vec<_> = english_keys.symmetric_difference(&german_keys).collect();
    assert!(lonely.is_empty(), "in one language only: {lonely:?}");
    for key in english.keys() {
        assert_eq!(blanks(english, key), blanks(german, key), "{key}");
    }
}

#[test]
fn every_key_spelled_out_in_the_source_has_a_text() {
    let source = source_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let groups: BTreeSet<_> =
        Language::English.keys().filter_map(|key| Some(key.split_once('.')?.0)).collect();
    let is_key = |word: &&str| {
        let is_file = [".ron", ".txt", ".pgn", ".ggf", ".wav"].iter().any(|end| word.contains(end));
        word.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '.' | '-' | '_'))
            && word.split_once('.').is_some_and(|(group, _)| groups.contains(group))
            && !word.ends_with('.')
            && !is_file
    };
    let missing: Vec<_> = (source.split('"').filter(is_key))
        .filter(|key| Language::English.variants(key).is_empty())
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn braces_in_a_value_are_not_blanks() {
    assert_eq!(fill("{a} and {b}", &[("a", &"{b}"), ("b", &2)]), "{b} and 2");
}

#[test]
fn locales_name_their_language() {
    assert_eq!(Language::from_locale("de_AT.UTF-8"), Some(Language::German));
    assert_eq!(Language::from_locale("EN-gb"), Some(Language::English));
    assert_eq!(Language::from_locale("dev"), None);
}
