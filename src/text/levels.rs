//! What the levels are called.

use super::language::Language;
use crate::engine::Level;

impl Language {
    /// What players call a level, such as "Giga 2".
    pub fn level_name(self, level: Level) -> String {
        match level.id().strip_prefix("giga") {
            Some(number) => format!("Giga {number}"),
            None => self.text(&format!("level-name.{level}")).to_owned(),
        }
    }
}
