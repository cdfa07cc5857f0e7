//! Whose snakes are whose, and which of them take the seats.

use crate::snakes::{Club, MAX_SEATS, SEATS, Snake, SnakeId, with_first_rivals};

impl Club {
    /// The snakes that were hatched or taught here, oldest first.
    pub fn own_snakes(&self) -> impl DoubleEndedIterator<Item = &Snake> {
        self.snakes.iter().filter(|snake| !self.visitors.contains(&snake.id))
    }

    /// Whether the player has yet to hatch a snake, whatever friends have sent.
    pub fn is_newcomer(&self) -> bool {
        self.own_snakes().next().is_none()
    }

    /// The snake that was last hatched or taught. Failing that, the newest of the player's own, of
    /// the visitors, or the champion.
    pub fn pupil(&self) -> &Snake {
        let newest =
            || self.own_snakes().next_back().or(self.snakes.last()).or(self.roster().last());
        let chosen = self.pupil.and_then(|id| self.get(id));
        chosen.or_else(newest).expect("the built-in snakes are always on the roster")
    }

    /// The chosen snakes that still exist or, if those are too few, the pupil and its first rivals.
    pub fn fighters(&self) -> Vec<Snake> {
        let chosen: Vec<_> = self.lineup.iter().filter_map(|&id| self.get(id)).cloned().collect();
        if SEATS.contains(&chosen.len()) { chosen } else { with_first_rivals(self.pupil()) }
    }

    /// Gives a snake this seat, or the first free one. If it has another seat, the two change places.
    pub fn seat(&mut self, seat: usize, snake: SnakeId) {
        self.fix_lineup();
        let held = self.lineup.iter().position(|&id| id == snake);
        match (held, seat < self.lineup.len()) {
            (Some(held), true) => self.lineup.swap(held, seat),
            (None, true) => self.lineup[seat] = snake,
            (None, false) if self.lineup.len() < MAX_SEATS => self.lineup.push(snake),
            (_, false) => {}
        }
    }

    /// Makes sure that a snake fights: in a free seat, or else in place of the last built-in snake.
    pub fn send_in(&mut self, snake: SnakeId) {
        let fighters = self.fighters();
        if fighters.iter().all(|seated| seated.id != snake) {
            let last_built_in = fighters.iter().rposition(Snake::is_built_in);
            let free = (fighters.len() < MAX_SEATS).then_some(fighters.len());
            self.seat(free.or(last_built_in).unwrap_or(MAX_SEATS - 1), snake);
        }
    }

    pub fn unseat(&mut self, snake: SnakeId) {
        self.fix_lineup();
        self.lineup.retain(|&id| id != snake);
    }

    fn fix_lineup(&mut self) {
        self.lineup = self.fighters().iter().map(|snake| snake.id).collect();
    }
}
