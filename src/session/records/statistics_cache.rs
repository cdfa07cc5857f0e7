//! A player's statistics, kept up to date without making anyone wait for a long history.

use crate::records::{PlayerId, Statistics};
use crate::store::Store;

#[derive(Default)]
pub struct StatisticsCache {
    /// Whose they are, and as of which revision of the records.
    source: Option<(PlayerId, u64)>,
    statistics: Statistics,
}

impl StatisticsCache {
    /// A newcomer's, until the history has been read.
    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// Reads a month at a call. Returns whether it is up to date.
    pub fn follow(&mut self, player: PlayerId, store: &Store) -> bool {
        if self.source != Some((player, store.revision())) {
            if store.read_ahead() {
                return false;
            }
            self.statistics = Statistics::of(player, &store.history());
            self.source = Some((player, store.revision()));
        }
        true
    }
}
