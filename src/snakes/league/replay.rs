//! Fights from a passport, fought again. A snake's old cards are under the password that it has
//! now or, if it was deleted, that it had last.

use crate::snakes::{Club, Fight, Lock, MATCH_BATTLES, Match, Snake, SnakeId};

/// What a deleted snake goes by in replays.
const DELETED: SnakeId = SnakeId(u64::MAX);
/// No password opens it.
const SEAL: Lock = Lock([0; Lock::LENGTH]);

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
            snake.lock = match self.get(snake.id) {
                Some(now) => now.lock,
                None if snake.id == DELETED => snake.lock,
                // Release 2.0.0 forgot the last lock of a snake that it deleted.
                None => snake.lock.or(Some(SEAL)),
            };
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
                    (snake.id, snake.lock) = (DELETED, deleted.lock);
                }
            });
        }
    }
}
