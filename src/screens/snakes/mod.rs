//! Snake Battle's screens. They open on top of the Reversi board, whose game waits meanwhile.

mod arena;
mod art;
mod card_view;
mod editor;
mod exchange;
mod form;
mod help;
mod league;
mod lineup;
mod menu;
mod passport;
mod password;
mod picker;
#[cfg(test)]
mod tests;

pub use exchange::is_for_snakes;

use super::Desk;
use crate::platform::Event;
use crate::snakes::{Bet, Card, Club, Lock, Snake, winner};
use crate::text::Language;

/// What Snake Battle remembers from one screen to the next, and does not save.
#[derive(Default)]
pub struct Visit {
    /// The snake that the player last made, taught or looked at.
    favourite: Option<String>,
    /// The snakes that were chosen to fight, by seat.
    lineup: Vec<String>,
    /// The bet on the next battle.
    bet: Option<Bet>,
    /// The seed of a battle that the player has just asked to see again.
    replay: Option<u64>,
    /// The locks whose password was given for the battle on show.
    opened: Vec<Lock>,
    copied: Option<Card>,
}

impl Visit {
    /// The favourite or, failing that, the newest of the players' snakes or a built-in one.
    fn favourite<'a>(&self, club: &'a Club) -> &'a Snake {
        let chosen = self.favourite.as_deref().and_then(|name| club.find(name));
        let newest = || club.snakes.last().or(club.roster().last());
        chosen.or_else(newest).expect("the built-in snakes are always on the roster")
    }

    /// Makes a snake the favourite, and gives it the first seat unless it has one.
    fn favour(&mut self, name: &str) {
        self.favourite = Some(name.to_owned());
        if !self.lineup.is_empty() && self.lineup.iter().all(|seated| seated != name) {
            self.lineup[0] = name.to_owned();
            self.bet = None;
        }
    }
}

pub fn open(desk: &mut Desk) {
    desk.snakes = Visit::default();
    desk.narrator.hush();
    desk.open(menu::PictureMenu);
}

/// Opens Snake Battle for a link, file or paste that is meant for it.
pub fn open_for(desk: &mut Desk, event: &Event) {
    open(desk);
    exchange::import(desk, event);
}

/// Who has won a battle or a match with these scores.
fn verdict(language: Language, names: &[&str], scores: &[u32]) -> String {
    match winner(scores) {
        Some(index) => language.format("snakes.wins", &[("name", &names[index])]),
        None => language.text("snakes.tie").to_owned(),
    }
}
