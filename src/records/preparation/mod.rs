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
use crate::engine::Color;

#[derive(Clone, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct Preparation {
    pub scope: Scope,
    black: Repertoire,
    white: Repertoire,
    pub endgames: Endgames,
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
        self.endgames.absorb(other.endgames);
    }
}
