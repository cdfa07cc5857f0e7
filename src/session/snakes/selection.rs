//! What Snake Battle remembers from one screen to the next, and does not save.

use crate::snakes::{Card, Club, MAX_SEATS, SEATS, Snake, SnakeId, with_first_rivals};

#[derive(Default)]
pub struct SnakeSelection {
    /// The snake that the player last made, taught or looked at.
    favourite: Option<SnakeId>,
    /// The player's own snake that was last made or taught.
    pupil: Option<SnakeId>,
    /// By seat, each snake once. Empty until the player chooses.
    lineup: Vec<SnakeId>,
    pub copied: Option<Card>,
}

impl SnakeSelection {
    pub fn favourite<'a>(&self, club: &'a Club) -> &'a Snake {
        self.favourite.and_then(|id| club.get(id)).unwrap_or_else(|| self.pupil(club))
    }

    /// The pupil or, failing that, the newest of the players' snakes or a built-in one.
    pub fn pupil<'a>(&self, club: &'a Club) -> &'a Snake {
        let newest = || club.snakes.last().or(club.roster().last());
        let chosen = self.pupil.and_then(|id| club.get(id));
        chosen.or_else(newest).expect("the built-in snakes are always on the roster")
    }

    /// Makes a snake the favourite. That unseats nobody.
    pub fn look_at(&mut self, snake: SnakeId) {
        self.favourite = Some(snake);
    }

    /// The same, and a snake of the player's own becomes the pupil.
    pub fn attend_to(&mut self, snake: &Snake) {
        self.look_at(snake.id);
        self.pupil = (!snake.is_built_in()).then_some(snake.id).or(self.pupil);
    }

    /// The chosen snakes that still exist or, if those are too few, the pupil and its first rivals.
    pub fn fighters(&self, club: &Club) -> Vec<Snake> {
        let chosen: Vec<_> = self.lineup.iter().filter_map(|&id| club.get(id)).cloned().collect();
        if SEATS.contains(&chosen.len()) { chosen } else { with_first_rivals(self.pupil(club)) }
    }

    /// Gives a snake this seat, or the first free one. If it has another seat, the two change places.
    pub fn seat(&mut self, club: &Club, seat: usize, snake: SnakeId) {
        self.settle_lineup(club);
        let held = self.lineup.iter().position(|&id| id == snake);
        match (held, seat < self.lineup.len()) {
            (Some(held), true) => self.lineup.swap(held, seat),
            (None, true) => self.lineup[seat] = snake,
            (None, false) if self.lineup.len() < MAX_SEATS => self.lineup.push(snake),
            (_, false) => {}
        }
    }

    /// Makes sure that a snake fights: in a free seat, or else in place of the last built-in snake.
    pub fn send_in(&mut self, club: &Club, snake: SnakeId) {
        let fighters = self.fighters(club);
        if fighters.iter().all(|seated| seated.id != snake) {
            let last_built_in = fighters.iter().rposition(Snake::is_built_in);
            let free = (fighters.len() < MAX_SEATS).then_some(fighters.len());
            self.seat(club, free.or(last_built_in).unwrap_or(MAX_SEATS - 1), snake);
        }
    }

    pub fn unseat(&mut self, club: &Club, snake: SnakeId) {
        self.settle_lineup(club);
        self.lineup.retain(|&id| id != snake);
    }

    /// Goes back to the pupil and its first rivals.
    pub fn forget_lineup(&mut self) {
        self.lineup.clear();
    }

    fn settle_lineup(&mut self, club: &Club) {
        self.lineup = self.fighters(club).iter().map(|snake| snake.id).collect();
    }
}
