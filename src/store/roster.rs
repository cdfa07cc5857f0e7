//! The people who play here.

use super::documents::record::Record;
use super::state::Store;
use crate::coach::Practice;
use crate::records::StoredGame;
use crate::records::players::player::{MAX_NAME_LENGTH, Player, PlayerId, Seat};
use crate::records::preparation::Preparation;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    Taken,
}

impl NameError {
    pub fn text(self, language: Language) -> String {
        let key = match self {
            NameError::Empty => "players.name-empty",
            NameError::TooLong => "players.name-too-long",
            NameError::Taken => "players.name-taken",
        };
        language.format(key, &[("most", &MAX_NAME_LENGTH)])
    }
}

impl Store {
    /// Guest, and then everyone else by name.
    pub fn players(&self) -> Vec<PlayerId> {
        let mut players = vec![(String::new(), PlayerId::GUEST)];
        players.extend(
            self.documents.all::<Player>().filter(|(_, player)| !player.is_deleted).filter_map(
                |(key, player)| Some((player.name.to_lowercase(), PlayerId::from_key(key)?)),
            ),
        );
        players.sort_by_cached_key(Clone::clone);
        players.into_iter().map(|(_, id)| id).collect()
    }

    pub fn player_name(&self, id: PlayerId, language: Language) -> &str {
        let player = self.documents.get::<Player>(&id.key());
        player.map_or(language.text("players.guest"), |player| &player.name)
    }

    pub fn seat_name(&self, seat: &Seat, language: Language) -> String {
        match seat {
            Seat::Player(id) => self.player_name(*id, language).to_owned(),
            Seat::Computer(level) => language.level_name(*level),
            Seat::Friend(name) if name.is_empty() => language.text("link.friend").to_owned(),
            Seat::Named(name) | Seat::Friend(name) => name.clone(),
        }
    }

    /// `now`, in seconds since 1970, tells the newcomer from every namesake on any machine.
    pub fn add_player(&mut self, name: &str, now: i64) -> Result<PlayerId, NameError> {
        self.refresh();
        let name = self.checked_name(name, None)?;
        let mut id = PlayerId::born(&name, now);
        while self.documents.get::<Player>(&id.key()).is_some() {
            id = id.called(&name);
        }
        self.update_player(id, |player| player.name = name);
        Ok(id)
    }

    pub fn rename_player(&mut self, id: PlayerId, name: &str) -> Result<(), NameError> {
        let name = self.checked_name(name, Some(id))?;
        self.update_player(id, |player| player.name = name);
        Ok(())
    }

    /// Takes a player off the roster. Their finished games stay in the history under their name.
    pub fn delete_player(&mut self, id: PlayerId) {
        self.update_player(id, |player| player.is_deleted = true);
    }

    /// Who plays on for a player: they themselves or, once they are deleted, whoever has their name
    /// now, or Guest.
    pub fn successor(&self, id: PlayerId) -> PlayerId {
        match self.documents.get::<Player>(&id.key()) {
            Some(player) if !player.is_deleted => id,
            player => player.and_then(|it| self.player_called(&it.name)).unwrap_or(PlayerId::GUEST),
        }
    }

    /// Whether Guest has games or progress, which someone who gives their name may want to keep.
    pub fn has_guest_played(&self) -> bool {
        self.practice(PlayerId::GUEST) != Practice::default()
            || self.preparation(PlayerId::GUEST) != Preparation::default()
            || self.history().iter().any(is_guests)
    }

    pub fn give_guests_records_to(&mut self, heir: PlayerId) {
        self.pass_games_on(PlayerId::GUEST, heir, is_guests);
        self.hand_over::<Practice>(heir);
        self.hand_over::<Preparation>(heir);
    }

    /// For a kind of which each player has one record.
    fn hand_over<T: Record + Default>(&mut self, heir: PlayerId) {
        let Some(guests) = self.documents.get::<T>(&PlayerId::GUEST.key()).cloned() else { return };
        self.update(&heir.key(), |own: &mut T| *own = own.merged_with(&guests).unwrap_or(guests));
        // Otherwise it would be nobody's, if the heir were never saved.
        if !self.has_unsaved() {
            self.remove::<T>(&PlayerId::GUEST.key());
        }
    }

    /// Whether the player is on the roster, or once was.
    pub(super) fn has_known(&self, id: PlayerId) -> bool {
        id == PlayerId::GUEST || self.documents.get::<Player>(&id.key()).is_some()
    }

    fn update_player(&mut self, id: PlayerId, change: impl FnOnce(&mut Player)) {
        if id != PlayerId::GUEST {
            self.update(&id.key(), change);
        }
    }

    /// Who has this name, in any case and with any spacing.
    pub fn player_called(&self, name: &str) -> Option<PlayerId> {
        let name = tidied(name).to_lowercase();
        let is_in = |id, language| self.player_name(id, language).to_lowercase() == name;
        self.players().into_iter().find(|&id| Language::ALL.into_iter().any(|it| is_in(id, it)))
    }

    /// The tidied name, unless someone other than `owner` has it.
    pub fn checked_name(&self, name: &str, owner: Option<PlayerId>) -> Result<String, NameError> {
        let name = tidied(name);
        match name.chars().count() {
            0 => Err(NameError::Empty),
            length if length > MAX_NAME_LENGTH => Err(NameError::TooLong),
            _ if self.player_called(&name).is_some_and(|id| Some(id) != owner) => {
                Err(NameError::Taken)
            }
            _ => Ok(name),
        }
    }
}

/// On one line, with single spaces.
fn tidied(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A game between two guests is neither's.
fn is_guests(game: &StoredGame) -> bool {
    game.color_of(PlayerId::GUEST).is_some()
}
