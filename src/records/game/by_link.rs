//! Whose turn it is in a game against a friend by link.

use super::stored_game::{Ending, StoredGame};
use crate::engine::Color;
use crate::records::Seat;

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
