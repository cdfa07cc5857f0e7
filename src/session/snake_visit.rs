//! What Snake Battle remembers from one screen to the next, and does not save.

use crate::snakes::{Card, Club, SEATS, Snake};

#[derive(Default)]
pub struct Visit {
    /// The snake that the player last made, taught or looked at.
    pub favourite: Option<String>,
    /// The snakes that were chosen to fight, by seat.
    pub lineup: Vec<String>,
    pub copied: Option<Card>,
}

impl Visit {
    /// The favourite or, failing that, the newest of the players' snakes or a built-in one.
    pub fn favourite<'a>(&self, club: &'a Club) -> &'a Snake {
        let chosen = self.favourite.as_deref().and_then(|name| club.find(name));
        let newest = || club.snakes.last().or(club.roster().last());
        chosen.or_else(newest).expect("the built-in snakes are always on the roster")
    }

    /// Makes a snake the favourite, and gives it the first seat unless it has one.
    pub fn favour(&mut self, name: &str) {
        self.favourite = Some(name.to_owned());
        if !self.lineup.is_empty() && self.lineup.iter().all(|seated| seated != name) {
            self.lineup[0] = name.to_owned();
        }
    }

    /// The chosen snakes that still exist or, if those are too few, the favourite and the residents
    /// of the lowest arena.
    pub fn fighters(&self, club: &Club) -> Vec<Snake> {
        let chosen: Vec<_> =
            self.lineup.iter().filter_map(|name| club.find(name)).cloned().collect();
        if SEATS.contains(&chosen.len()) {
            return chosen;
        }
        let residents = club.ladder.residents(0).iter().filter_map(|name| club.find(name));
        let favourite = self.favourite(club);
        [favourite].into_iter().chain(residents.filter(|&it| it != favourite)).cloned().collect()
    }

    pub fn change_lineup(&mut self, club: &Club, change: impl FnOnce(&mut Vec<String>)) {
        self.lineup = self.fighters(club).into_iter().map(|snake| snake.name).collect();
        change(&mut self.lineup);
    }
}
