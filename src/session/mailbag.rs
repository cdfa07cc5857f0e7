//! The games by link that are not done with, kept up to date.

use crate::engine::sorting::OrderBy;
use crate::records::{Records, Stage, StoredGame};

#[derive(Default)]
pub struct Mailbag {
    /// Of the records, when they were read.
    revision: Option<u64>,
    games: Vec<(Stage, StoredGame)>,
}

impl Mailbag {
    /// Those that wait for the player come first, and of those the oldest.
    pub fn games(&self) -> &[(Stage, StoredGame)] {
        &self.games
    }

    /// The ones in which the player has something to do.
    pub fn due(&self) -> &[(Stage, StoredGame)] {
        &self.games[..self.games.partition_point(|(stage, _)| *stage != Stage::Waiting)]
    }

    pub fn follow(&mut self, records: &mut Records) {
        if self.revision.replace(records.revision()) != Some(records.revision()) {
            let games = records.games_by_link().into_values();
            self.games = games.filter_map(|stored| Some((stored.stage()?, stored))).collect();
            self.games.order_by(|(stage, stored)| (*stage, stored.id));
        }
    }
}
