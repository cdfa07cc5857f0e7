//! Whom a line is about.

use crate::engine::{ByColor, Color};

/// A player, as the computer sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The computer, playing against a person.
    Me,
    /// That person.
    You,
    /// One of two people, or of two computers: called by name, or else by colour.
    Named(Color),
}

impl Side {
    pub fn of(color: Color, computers: ByColor<bool>) -> Side {
        match (computers[color], computers[!color]) {
            (true, false) => Side::Me,
            (false, true) => Side::You,
            _ => Side::Named(color),
        }
    }
}
