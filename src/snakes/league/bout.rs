//! What it takes to fight a battle or a match again.

use nanoserde::{DeRon, SerRon};

use crate::snakes::{SEATS, Snake, built_in};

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

    /// The snakes as they were then. `None` if the save names one that this game does not know.
    pub fn snakes(&self) -> Option<Vec<Snake>> {
        let revive = |kept: &String| built_in(kept).cloned().or_else(|| Snake::from_saved(kept));
        SEATS.contains(&self.snakes.len()).then(|| self.snakes.iter().map(revive).collect())?
    }

    pub(in crate::snakes) fn revise(&mut self, change: impl Fn(&mut Snake)) {
        if let Some(mut snakes) = self.snakes() {
            snakes.iter_mut().for_each(change);
            *self = Bout::new(&snakes, self.seed);
        }
    }
}
