//! A player's statistics, kept up to date without making anyone wait for a long history.

use crate::records::{PlayerId, Records, Statistics};

#[derive(Default)]
pub struct Career {
    /// Whose they are, and as of which revision of the records.
    source: Option<(PlayerId, u64)>,
    statistics: Statistics,
}

impl Career {
    /// A newcomer's, until the history has been read.
    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// Reads a month at a call. Returns whether it is up to date.
    pub fn follow(&mut self, player: PlayerId, records: &mut Records) -> bool {
        if self.source != Some((player, records.revision())) {
            if records.read_ahead() {
                return false;
            }
            self.statistics = Statistics::of(player, &records.history());
            self.source = Some((player, records.revision()));
        }
        true
    }
}
