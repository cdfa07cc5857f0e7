//! Who has won a battle or a match, in words.

use crate::snakes::winner;
use crate::text::Language;

pub fn verdict(language: Language, names: &[&str], scores: &[u32]) -> String {
    match winner(scores) {
        Some(index) => language.format("snakes.wins", &[("name", &names[index])]),
        None => language.text("snakes.tie").to_owned(),
    }
}
