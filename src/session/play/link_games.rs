//! The games by link that are not done with, kept up to date.

use crate::records::{Stage, StoredGame};
use crate::store::Store;

#[derive(Default)]
pub struct LinkGames {
    /// Of the records, when they were read.
    revision: Option<u64>,
    games: Vec<(Stage, StoredGame)>,
}

impl LinkGames {
    /// Those that wait for the player come first, and of those the oldest.
    pub fn games(&self) -> &[(Stage, StoredGame)] {
        &self.games
    }

    /// The ones in which the player has something to do.
    pub fn due(&self) -> &[(Stage, StoredGame)] {
        &self.games[..self.games.partition_point(|(stage, _)| *stage != Stage::Waiting)]
    }

    pub fn follow(&mut self, store: &Store) {
        if self.revision.replace(store.revision()) != Some(store.revision()) {
            let games = store.games_by_link().into_values();
            // A game on the clock needs the player whoever is to move.
            let is_urgent = |it: &StoredGame| it.clocks.is_some() && !it.ending.is_final();
            let stage =
                |it: &StoredGame| if is_urgent(it) { Some(Stage::ToMove) } else { it.stage() };
            self.games = games.filter_map(|stored| Some((stage(&stored)?, stored))).collect();
            self.games.sort_by_cached_key(|(stage, stored)| (*stage, stored.id));
        }
    }
}
