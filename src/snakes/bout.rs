//! What it takes to fight a battle or a match again.

use nanoserde::{DeRon, SerRon};

use super::{Lock, SEATS, Snake, SnakeId, built_in};

#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Bout {
    pub seed: u64,
    /// By seat: a built-in snake's name, or a player's snake as it was saved then.
    snakes: Vec<String>,
}

impl Bout {
    pub fn new(snakes: &[Snake], seed: u64) -> Bout {
        let keep = |snake: &Snake| match built_in(&snake.name) == Some(snake) {
            true => snake.name.clone(),
            false => snake.to_saved(),
        };
        Bout { seed, snakes: snakes.iter().map(keep).collect() }
    }

    /// The snakes with the cards they had then, under any password that they have been given since.
    /// `None` if the save names a snake that this game does not know.
    pub fn snakes(&self, lock_of: impl Fn(SnakeId) -> Option<Lock>) -> Option<Vec<Snake>> {
        let revive = |kept: &String| {
            let then = built_in(kept).cloned().or_else(|| Snake::from_saved(kept))?;
            Some(Snake { lock: lock_of(then.id).or(then.lock), ..then })
        };
        SEATS.contains(&self.snakes.len()).then(|| self.snakes.iter().map(revive).collect())?
    }
}
