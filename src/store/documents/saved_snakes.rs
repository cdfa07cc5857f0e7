//! Snake Battle's save: the whole club as one record, so that roster and ladder always agree.

use std::str::Chars;

use nanoserde::{DeRon, DeRonErr, DeRonState, SerRon, SerRonState};

use super::record::Record;
use crate::snakes::{Club, Snake};

pub(crate) const CLUB_KEY: &str = "club";

impl Record for Club {
    const COLLECTION: &'static str = "snakes";

    fn is_sound(&self) -> bool {
        let is_unique = |snake: &Snake| {
            self.roster().filter(|it| it.id == snake.id || it.is_called(&snake.name)).count() == 1
        };
        let is_known = |name: &String| self.roster().any(|snake| snake.name == *name);
        self.snakes.iter().all(is_unique)
            && self.ladder.is_whole()
            && self.ladder.names().iter().all(is_known)
    }

    fn merged_with(&self, other: &Club) -> Option<Club> {
        let mut merged = self.clone();
        merged.merge(other);
        Some(merged)
    }

    fn rebased(&self, base: &Club, theirs: &Club) -> Option<Club> {
        Some(self.clone().with_changes(base, theirs.clone()))
    }
}

impl SerRon for Snake {
    fn ser_ron(&self, depth: usize, state: &mut SerRonState) {
        self.to_saved().ser_ron(depth, state);
    }
}

impl DeRon for Snake {
    fn de_ron(state: &mut DeRonState, input: &mut Chars) -> Result<Snake, DeRonErr> {
        let snake = Snake::from_saved(&String::de_ron(state, input)?);
        snake.ok_or_else(|| state.err_parse("snake"))
    }
}
