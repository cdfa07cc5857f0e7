//! The people who play here.

use std::rc::Rc;

use nanoserde::{DeRon, SerRon};

use super::{Record, Records, Seat, fnv_hash};
use crate::text::Language;

/// In characters, of any script.
pub const MAX_NAME_LENGTH: usize = 40;

/// Stays with a player through changes of name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerRon, DeRon)]
pub struct PlayerId(u32);

impl PlayerId {
    /// Is always there, and can be neither renamed nor deleted.
    pub const GUEST: PlayerId = PlayerId(0);

    /// A hash of the first name, so that a backup finds Anna of the window and Anna of the
    /// browser to be one player.
    fn for_name(name: &str) -> PlayerId {
        PlayerId(fnv_hash(name.to_lowercase().bytes()))
    }

    pub(super) fn key(self) -> String {
        self.0.to_string()
    }
}

#[derive(Clone, Debug, Default, SerRon, DeRon)]
pub struct Player {
    name: String,
    /// A deleted player's games stay in the history, and still need the name.
    is_deleted: bool,
}

impl Record for Player {
    const COLLECTION: &'static str = "players";

    fn absorb(&mut self, imported: &Player) {
        self.is_deleted &= imported.is_deleted;
    }
}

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

impl Records {
    /// Guest, and then everyone else by name.
    pub fn players(&self) -> Vec<PlayerId> {
        let mut players = vec![(String::new(), PlayerId::GUEST)];
        players.extend(self.all::<Player>().filter(|(_, player)| !player.is_deleted).filter_map(
            |(key, player)| Some((player.name.to_lowercase(), PlayerId(key.parse().ok()?))),
        ));
        players.sort_unstable();
        players.into_iter().map(|(_, id)| id).collect()
    }

    pub fn player_name(&self, id: PlayerId, language: Language) -> &str {
        let player = self.get::<Player>(&id.key());
        player.map_or(language.text("players.guest"), |player| &player.name)
    }

    pub fn seat_name(&self, seat: &Seat, language: Language) -> String {
        match seat {
            Seat::Player(id) => self.player_name(*id, language).to_owned(),
            Seat::Computer(level) => language.level_name(*level),
            Seat::Named(name) => name.clone(),
        }
    }

    pub fn add_player(&mut self, name: &str) -> Result<PlayerId, NameError> {
        let name = self.checked_name(name, None)?;
        let mut id = PlayerId::for_name(&name);
        self.change::<Player>(|roster| {
            while id == PlayerId::GUEST || roster.entries().contains_key(&id.key()) {
                id.0 = id.0.wrapping_add(1);
            }
            roster.set(&id.key(), Some(Rc::new(Player { name, is_deleted: false })));
        });
        Ok(id)
    }

    pub fn rename_player(&mut self, id: PlayerId, name: &str) -> Result<(), NameError> {
        let name = self.checked_name(name, Some(id))?;
        self.update_player(id, |player| player.name = name);
        Ok(())
    }

    /// Takes a player off the roster. Their games stay in the history.
    pub fn delete_player(&mut self, id: PlayerId) {
        self.update_player(id, |player| player.is_deleted = true);
        self.update_settings(|settings| {
            let seated = settings.setup.players.iter_mut().filter(|seated| **seated == id);
            seated.for_each(|seated| *seated = PlayerId::GUEST);
        });
    }

    fn update_player(&mut self, id: PlayerId, change: impl FnOnce(&mut Player)) {
        if id != PlayerId::GUEST {
            self.update(&id.key(), change);
        }
    }

    /// The name on one line with single spaces, unless someone other than `owner` has it.
    fn checked_name(&self, name: &str, owner: Option<PlayerId>) -> Result<String, NameError> {
        let words = name.split(|c: char| c.is_whitespace() || c.is_control());
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let has_it = |id| {
            let names = Language::ALL.map(|language| self.player_name(id, language).to_lowercase());
            Some(id) != owner && names.contains(&name.to_lowercase())
        };
        match name.chars().count() {
            0 => Err(NameError::Empty),
            length if length > MAX_NAME_LENGTH => Err(NameError::TooLong),
            _ if self.players().into_iter().any(has_it) => Err(NameError::Taken),
            _ => Ok(name),
        }
    }
}
