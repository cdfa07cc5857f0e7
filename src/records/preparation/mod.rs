//! What a player has prepared for tournaments: whom they scout, what they play, and their endgames.

mod endgames;
mod repertoire;
#[cfg(test)]
mod tests;
mod walks;

use nanoserde::{DeRon, SerRon};

pub use endgames::{Endgames, RUN_SECONDS};
pub use repertoire::{Added, MOST_MOVES, Refusal, Repertoire};
pub use walks::{Exit, Gap, Replies};

use super::library::Filter;
use crate::engine::{Color, Position};
use crate::records::hash::fnv_hash;

const MOST_SEEN: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct Preparation {
    pub scope: Scope,
    black: Repertoire,
    white: Repertoire,
    pub endgames: Endgames,
    /// Fingerprints of the latest endgames that were set, oldest first.
    seen: Option<Vec<u32>>,
}

/// The games that the explorer counts.
#[derive(Clone, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct Scope {
    pub games: Games,
    pub filter: Filter,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub enum Games {
    #[default]
    Library,
    /// The collection with this id.
    Collection(String),
    /// The player's own, from the history.
    Own,
}

impl Preparation {
    pub fn repertoire(&self, color: Color) -> &Repertoire {
        if color == Color::Black { &self.black } else { &self.white }
    }

    pub fn repertoire_mut(&mut self, color: Color) -> &mut Repertoire {
        if color == Color::Black { &mut self.black } else { &mut self.white }
    }

    pub fn has_seen(&self, endgame: Position) -> bool {
        self.seen.as_ref().is_some_and(|seen| seen.contains(&fingerprint(endgame)))
    }

    pub fn see(&mut self, endgame: Position) {
        let seen = self.seen.get_or_insert_default();
        seen.push(fingerprint(endgame));
        seen.drain(..seen.len().saturating_sub(MOST_SEEN));
    }

    pub fn is_sound(&self) -> bool {
        self.black.is_sound() && self.white.is_sound()
    }

    /// Takes in another copy. Taking the same one in again changes nothing.
    pub fn absorb(&mut self, other: &Preparation) {
        if self.scope == Scope::default() {
            self.scope = other.scope.clone();
        }
        Color::ALL
            .into_iter()
            .for_each(|it| self.repertoire_mut(it).absorb(other.repertoire(it), it));
        if other.endgames.tried > self.endgames.tried {
            self.seen = other.seen.clone();
        }
        self.endgames.absorb(other.endgames);
    }
}

fn fingerprint(position: Position) -> u32 {
    let (black, white, _) = position.to_bits();
    fnv_hash([black, white].into_iter().flat_map(u64::to_le_bytes)) as u32
}
