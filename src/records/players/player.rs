//! Who plays: a person on the roster, or whoever else may have a seat.

use std::ops::Range;

use nanoserde::{DeRon, SerRon};

use crate::engine::Level;
use crate::records::hash::fnv_hash;

/// In characters, of any script.
pub const MAX_NAME_LENGTH: usize = 40;
/// Twelve digits at most, as every game repeats them. The ids of format 1 lie below.
const UNIQUE_IDS: Range<u64> = 1 << 32..1_000_000_000_000;

/// Stays with a player through changes of name, and from one machine to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerRon, DeRon)]
pub struct PlayerId(u64);

impl PlayerId {
    /// Is always there, and can be neither renamed nor deleted.
    pub const GUEST: PlayerId = PlayerId(0);

    /// The id of whoever was given this name in that second.
    pub(crate) fn born(name: &str, unix: i64) -> PlayerId {
        PlayerId(unix as u64).called(name)
    }

    /// Another id, which stands for this one under one particular name.
    pub(crate) fn called(self, name: &str) -> PlayerId {
        let hash = fnv_hash(name.to_lowercase().bytes().chain(self.0.to_le_bytes()));
        PlayerId(UNIQUE_IDS.start + hash % (UNIQUE_IDS.end - UNIQUE_IDS.start))
    }

    /// Format 1 made ids from the first name alone, so that two people may have the same.
    pub(crate) fn is_unique(self) -> bool {
        self.0 >= UNIQUE_IDS.start
    }

    pub(crate) fn from_key(key: &str) -> Option<PlayerId> {
        key.parse().ok().map(PlayerId)
    }

    pub(crate) fn key(self) -> String {
        self.0.to_string()
    }
}

#[derive(Clone, Debug, Default, SerRon, DeRon)]
pub struct Player {
    pub name: String,
    /// A deleted player's games stay in the history, and still need the name.
    pub is_deleted: bool,
    /// The ids that this player has in backups from elsewhere.
    #[nserde(default)]
    pub aliases: Vec<PlayerId>,
}

impl Player {
    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }
}

/// Who plays a colour.
#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum Seat {
    Player(PlayerId),
    Computer(Level),
    /// Someone from an imported game, who is not on the roster.
    Named(String),
    /// Someone who plays by link, under the name that they give. It may be empty.
    Friend(String),
}

impl Seat {
    pub fn player(&self) -> Option<PlayerId> {
        if let Seat::Player(id) = self { Some(*id) } else { None }
    }

    pub fn level(&self) -> Option<Level> {
        if let Seat::Computer(level) = self { Some(*level) } else { None }
    }
}
