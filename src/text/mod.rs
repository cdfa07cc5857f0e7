//! Everything the game writes or says, looked up by key in the table of a language.
//!
//! A table is the folder `assets/text/<code>/`, with a file per topic and a `key = text` per line.
//! `{name}` marks a blank to fill and `\n` a line break. A repeated key gives variants.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::LazyLock;

use nanoserde::{DeRon, SerRon};

use crate::engine::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub enum Language {
    #[default]
    English,
    German,
}

type Table = BTreeMap<&'static str, Vec<String>>;

macro_rules! table {
    ($code:literal: $($topic:literal),*) => {
        LazyLock::new(|| parse(&[$(
            include_str!(concat!("../../assets/text/", $code, "/", $topic, ".txt"))
        ),*]))
    };
    ($code:literal) => {
        table!($code: "reversi", "records", "voice", "coach", "snakes")
    };
}

static ENGLISH: LazyLock<Table> = table!("en");
static GERMAN: LazyLock<Table> = table!("de");

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::German];

    pub fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::German => "de",
        }
    }

    /// The language of a code or locale such as `de`, `de-AT` or `de_DE.UTF-8`, if we speak it.
    pub fn from_locale(locale: &str) -> Option<Language> {
        let code = locale.split(['-', '_', '.']).next()?;
        Language::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The text for `key`. A test checks every key that the source spells out.
    pub fn text(self, key: &str) -> &'static str {
        let first = self.variants(key).first();
        debug_assert!(first.is_some(), "no text for {key}");
        first.map_or("?", String::as_str)
    }

    /// The text for `key` with its blanks filled.
    pub fn format(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        fill(self.text(key), values)
    }

    /// What players call a level, such as "Giga 2".
    pub fn level_name(self, level: Level) -> String {
        match level.id().strip_prefix("giga") {
            Some(number) => format!("Giga {number}"),
            None => self.text(&format!("level-name.{level}")).to_owned(),
        }
    }

    /// Every text written for `key`.
    pub fn variants(self, key: &str) -> &'static [String] {
        self.table().get(key).map_or(&[], Vec::as_slice)
    }

    /// Every key, in alphabetical order.
    pub fn keys(self) -> impl Iterator<Item = &'static str> {
        self.table().keys().copied()
    }

    fn table(self) -> &'static Table {
        match self {
            Language::English => &ENGLISH,
            Language::German => &GERMAN,
        }
    }
}

/// Fills the blanks in one pass, so that braces in a player's name stay as they are.
pub fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut filled = String::new();
    let mut rest = template;
    while let Some((before, blank)) = rest.split_once('{')
        && let Some((name, after)) = blank.split_once('}')
    {
        let value = values.iter().find(|(known, _)| *known == name);
        debug_assert!(value.is_some(), "no value for {name} in {template}");
        filled += before;
        filled += &value.map_or_else(String::new, |(_, value)| value.to_string());
        rest = after;
    }
    filled + rest
}

fn parse(topics: &[&'static str]) -> Table {
    let mut table = Table::new();
    let lines = topics.iter().flat_map(|topic| topic.lines()).filter(|line| !line.starts_with('#'));
    for (key, text) in lines.filter_map(|line| line.split_once('=')) {
        table.entry(key.trim()).or_default().push(text.trim().replace("\\n", "\n"));
    }
    table
}
