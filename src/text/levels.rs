//! What the levels are called.

use super::language::Language;
use crate::engine::Level;

impl Language {
    /// The name of the machine that plays at a level, such as "Toastie".
    pub fn level_name(self, level: Level) -> String {
        self.text(&format!("cast.{level}.name")).to_owned()
    }

    /// What that machine is and how it plays, in one line.
    pub fn level_description(self, level: Level) -> &'static str {
        self.text(&format!("cast.{level}.about"))
    }

    /// How to beat it.
    pub fn level_tip(self, level: Level) -> &'static str {
        self.text(&format!("cast.{level}.tip"))
    }

    /// What a level is called in exported games, such as "Giga 3". It never changes.
    pub fn level_title(self, level: Level) -> String {
        match level.id().strip_prefix("giga") {
            Some(number) => format!("Giga {number}"),
            None => self.text(&format!("level-name.{level}")).to_owned(),
        }
    }
}
