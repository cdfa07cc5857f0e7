//! Fights from a passport, fought again. A snake's old cards are under the password that it has
//! now or, if it was deleted, that it had last.

use crate::snakes::{Club, Fight, MATCH_BATTLES, Match, Snake, SnakeId};

pub enum Replay {
    /// The snakes by seat, and the seed.
    Battle(Vec<Snake>, u64),
    Match(Match),
}

impl Club {
    pub fn replay(&self, fight: &Fight) -> Option<Replay> {
        let bout = fight.bout.as_ref()?;
        let mut snakes = bout.snakes()?;
        for snake in &mut snakes {
            snake.lock = self.get(snake.id).map_or(snake.lock, |now| now.lock);
        }
        match fight.battles {
            1 => Some(Replay::Battle(snakes, bout.seed)),
            MATCH_BATTLES => Some(Replay::Match(Match::play(snakes, MATCH_BATTLES, bout.seed))),
            _ => None,
        }
    }

    /// Leaves a deleted snake's last lock on its replays. They get another id too, or a later snake
    /// of that name would open them.
    pub(in crate::snakes) fn seal_replays(&mut self, deleted: &Snake) {
        for (_, career) in &mut self.careers {
            career.revise_replays(|snake| {
                if snake.id == deleted.id {
                    (snake.id, snake.lock) = (SnakeId(!deleted.id.0), deleted.lock);
                }
            });
        }
    }
}
