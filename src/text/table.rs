//! A language's texts by their keys.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::language::{ByLanguage, Language};

type Table = BTreeMap<&'static str, Vec<String>>;

static TABLES: ByLanguage<Table> = ByLanguage::new(|language| parse(language.topic_files()));

impl Language {
    /// What the language calls itself, such as "Deutsch".
    pub fn name(self) -> &'static str {
        self.text("language.name")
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

    /// Every text written for `key`.
    pub fn variants(self, key: &str) -> &'static [String] {
        TABLES.get(self).get(key).map_or(&[], Vec::as_slice)
    }

    /// Every key, in alphabetical order.
    pub fn keys(self) -> impl Iterator<Item = &'static str> {
        TABLES.get(self).keys().copied()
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
