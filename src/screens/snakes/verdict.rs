//! Who has won a battle or a match, in words.

use crate::snakes::{Snake, winner};
use crate::text::Language;

pub fn verdict(language: Language, snakes: &[Snake], scores: &[u32]) -> String {
    match winner(scores) {
        Some(index) => language.format("snakes.wins", &[("name", &snakes[index].name)]),
        None => language.text("snakes.tie").to_owned(),
    }
}
