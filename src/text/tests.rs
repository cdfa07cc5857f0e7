use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use nanoserde::{DeRon, SerRon};

use super::*;
use crate::engine::Level;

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
fn all_languages_have_the_same_keys_and_blanks() {
    let keys = |language: Language| language.keys().collect::<BTreeSet<_>>();
    for language in Language::ALL {
        let (english, own) = (keys(Language::English), keys(language));
        let lonely: Vec<_> = english.symmetric_difference(&own).collect();
        assert!(lonely.is_empty(), "in only one of English and {language:?}: {lonely:?}");
        for key in english {
            assert_eq!(blanks(Language::English, key), blanks(language, key), "{key}");
        }
    }
}

#[test]
fn every_folder_is_a_language_with_the_keys_of_all_its_files() {
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    for folder in entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/text")) {
        let language: Language = folder.file_name().unwrap().to_str().unwrap().parse().unwrap();
        let source = source_below(&folder);
        let rows = source.lines().filter(|line| !line.starts_with('#'));
        for (key, _) in rows.filter_map(|line| line.split_once(" = ")) {
            assert!(!language.variants(key).is_empty(), "{key} in {language:?}");
        }
    }
}

#[test]
fn a_language_is_saved_by_its_english_name_and_shown_by_its_own() {
    assert_eq!(Language::deserialize_ron("German").unwrap().name(), "Deutsch");
    assert_eq!(Language::default().serialize_ron(), "English");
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
fn every_opponent_has_a_short_name_of_its_own_and_a_description() {
    for language in Language::ALL {
        let names: BTreeSet<_> = Level::all().map(|level| language.level_name(level)).collect();
        assert_eq!(names.len(), Level::all().len());
        assert!(names.iter().all(|name| name.chars().count() <= 12), "{names:?}");
        for description in Level::all().map(|level| language.level_description(level)) {
            assert!(description.chars().count() <= 60, "{description}");
        }
    }
}

#[test]
fn exported_games_keep_the_titles_of_the_first_release() {
    let levels = [Level::Random, Level::Greedy, Level::Giga3, Level::Max];
    let titles = levels.map(|level| Language::English.level_title(level));
    assert_eq!(titles, ["Random", "Greedy", "Giga 3", "Giga Max"]);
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
