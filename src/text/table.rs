//! A language's texts by their keys.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::OnceLock;

use super::language::Language;
use crate::assets::{self, PACK_COUNT};

type Table = BTreeMap<&'static str, Vec<String>>;

/// The part of each language's table that each pack holds.
static TABLES: [[OnceLock<Table>; PACK_COUNT]; Language::ALL.len()] =
    [const { [const { OnceLock::new() }; PACK_COUNT] }; Language::ALL.len()];

impl Language {
    /// What the language calls itself, such as "Deutsch".
    pub fn name(self) -> &'static str {
        self.text("language.name")
    }

    /// The text for `key`. A test checks every key that the source spells out.
    pub fn text(self, key: &str) -> &'static str {
        let first = self.variants(key).first();
        debug_assert!(first.is_some(), "no text for {key}");
        first.map_or("...", String::as_str)
    }

    /// The text for `key` with its blanks filled.
    pub fn format(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        fill(self.text(key), values)
    }

    /// Every text written for `key`: none while the page is still fetching them.
    pub fn variants(self, key: &str) -> &'static [String] {
        self.tables().find_map(|table| table.get(key)).map_or(&[], Vec::as_slice)
    }

    /// Every key, in alphabetical order.
    pub fn keys(self) -> impl Iterator<Item = &'static str> {
        self.tables().flat_map(Table::keys).copied().collect::<BTreeSet<_>>().into_iter()
    }

    fn tables(self) -> impl Iterator<Item = &'static Table> {
        let read = move |pack| assets::in_pack(pack, &["text/", self.code()].concat());
        let table = move |pack: usize| {
            TABLES[self as usize][pack].get_or_init(|| parse(read(pack).unwrap_or_default()))
        };
        (0..PACK_COUNT).filter(|&pack| assets::has_pack(pack)).map(table)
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

/// The build script has left out the comments and the spaces round each `=`.
fn parse(rows: &'static str) -> Table {
    let mut table = Table::new();
    for (key, text) in rows.lines().filter_map(|line| line.split_once('=')) {
        table.entry(key).or_default().push(text.replace("\\n", "\n"));
    }
    table
}
