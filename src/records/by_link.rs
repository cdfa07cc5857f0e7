//! Games against a friend by link: whose turn it is, and finding them again.
//!
//! Any number can be under way. They stay on their boards beside the one game that Continue resumes.

use std::collections::BTreeMap;

use super::facade::Records;
use super::player::{PlayerId, Seat};
use super::roster::NameError;
use super::stored_game::{Ending, StoredGame};
use crate::engine::Color;
use crate::text::Language;

/// What a game by link waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    ToMove,
    ToSend,
    /// For the friend's link.
    Waiting,
}

impl StoredGame {
    /// The colour of the friend, in a game by link.
    pub fn friend(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&side| matches!(self.seats[side], Seat::Friend(_)))
    }

    /// Hints and analysis are off for a game by link until it ends.
    pub fn allows_help(&self) -> bool {
        self.link.is_none() || self.ending.is_final()
    }

    /// `None` for any other game, and for one in which nothing is left to do.
    pub fn stage(&self) -> Option<Stage> {
        let (link, position) = (self.link?, self.game.position());
        let next = if position.must_pass() { !position.to_move() } else { position.to_move() };
        match (self.ending.is_final(), link.is_shared) {
            _ if self.ending == Ending::Stopped => None,
            (false, _) if Some(next) != self.friend() => Some(Stage::ToMove),
            (_, false) => Some(Stage::ToSend),
            (false, true) => Some(Stage::Waiting),
            (true, true) => None,
        }
    }
}

impl Records {
    /// The games by link under their keys. A backup from another device may have brought a second
    /// version of one, and then the one that has got further counts.
    pub fn games_by_link(&mut self) -> BTreeMap<u64, StoredGame> {
        let progress = |it: &StoredGame| (it.game.moves().len(), it.ending.is_final());
        let mut games = BTreeMap::new();
        for (link, stored) in self.history().into_iter().filter_map(|it| Some((it.link?, it))) {
            if games.get(&link.key).is_none_or(|other| progress(other) < progress(&stored)) {
                games.insert(link.key, stored);
            }
        }
        games
    }

    /// The name to offer for a new game by link. `called` is what the friend's link calls the player.
    pub fn name_for_link(&mut self, called: &str, language: Language) -> String {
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
