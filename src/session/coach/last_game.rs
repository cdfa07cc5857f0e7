//! Goes through the game that has just ended while its result shows, so that Progress and the drill
//! box need not wait for it.

use super::game_search::GameSearch;
use crate::assets::{has_late_pack, late_code};
use crate::session::{Command, Session};

impl Session {
    pub(in crate::session) fn search_last_game(&mut self) {
        let stored = self.active.as_ref().map(|active| active.table().stored());
        let player = stored.and_then(|it| it.seats[it.person_against_level()?.0].player());
        self.last_game = player
            .zip(stored.filter(|it| it.ending.is_final()))
            // A game that has changed hands concludes once more.
            .filter(|(player, stored)| !self.store.practice(*player).has_searched(&stored.id.key()))
            .map(|(player, stored)| GameSearch::new(player, vec![stored.clone()]));
    }

    pub(in crate::session) fn go_on_searching(&mut self) {
        let Some(search) = self.last_game.as_mut().filter(|_| has_late_pack()) else { return };
        for finding in late_code(|| search.work(&mut self.engine)) {
            self.apply(Command::Coach(finding));
        }
        self.last_game.take_if(|search| search.is_done() || search.has_failed());
    }
}
