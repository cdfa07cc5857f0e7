//! Games against a friend by link: finding them again, and who plays them.
//!
//! Any number can be under way. They stay on their boards beside the one game that Continue resumes.

use std::collections::BTreeMap;

use crate::records::game::stored_game::StoredGame;
use crate::records::players::player::PlayerId;
use crate::store::roster::NameError;
use crate::store::state::Store;
use crate::text::Language;

impl Store {
    /// The games by link under their keys. Of two lines that went different ways,
    /// the one that has got further counts.
    pub fn games_by_link(&self) -> BTreeMap<u64, StoredGame> {
        let mut games: BTreeMap<u64, StoredGame> = BTreeMap::new();
        for (link, stored) in self.history().into_iter().filter_map(|it| Some((it.link?, it))) {
            if games.get(&link.key).is_none_or(|other| other.progress() < stored.progress()) {
                games.insert(link.key, stored);
            }
        }
        games
    }

    /// The name to offer for a new game by link. `called` is what the friend's link calls the player.
    pub fn name_for_link(&self, called: &str, language: Language) -> String {
        let latest = self.games_by_link().into_values().max_by_key(|stored| stored.id);
        let last_player = latest.and_then(|it| it.seats[!it.friend()?].player());
        let known =
            [self.player_called(called), last_player, Some(self.settings().setup.players[0])];
        let is_named = |id: &PlayerId| *id != PlayerId::GUEST && self.players().contains(id);
        let player = known.into_iter().flatten().find(is_named);
        player.map_or(called, |id| self.player_name(id, language)).to_owned()
    }

    /// Whoever has this name, or else a newcomer to the roster. No name is Guest's. A newcomer
    /// takes Guest's usual seat, unless Guest has games that would then be out of sight.
    pub fn player_for_link(&mut self, name: &str, now: i64) -> Result<PlayerId, NameError> {
        let newcomer = match self.add_player(name, now) {
            Err(NameError::Empty) => return Ok(PlayerId::GUEST),
            Err(NameError::Taken) => return self.player_called(name).ok_or(NameError::Taken),
            outcome => outcome?,
        };
        let has_played = self.history().iter().any(|it| it.color_of(PlayerId::GUEST).is_some());
        if self.settings().setup.players[0] == PlayerId::GUEST && !has_played {
            self.update_settings(|settings| settings.setup.players[0] = newcomer);
        }
        Ok(newcomer)
    }
}
