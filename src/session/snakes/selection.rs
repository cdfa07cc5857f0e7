//! What Snake Battle remembers from one screen to the next, and does not save.

use crate::snakes::{Card, Club, Snake, SnakeId};

#[derive(Default)]
pub struct SnakeSelection {
    /// The snake that the player last made, taught or looked at.
    favourite: Option<SnakeId>,
    pub copied: Option<Card>,
}

impl SnakeSelection {
    pub fn favourite<'a>(&self, club: &'a Club) -> &'a Snake {
        self.favourite.and_then(|id| club.get(id)).unwrap_or_else(|| club.pupil())
    }

    /// Makes a snake the favourite. That unseats nobody.
    pub fn look_at(&mut self, snake: SnakeId) {
        self.favourite = Some(snake);
    }
}
