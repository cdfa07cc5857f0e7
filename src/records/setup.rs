//! The choices that a new game starts from.

use std::ops::{Index, IndexMut};

use nanoserde::{DeRon, SerRon};

use super::game::time_control::TimeControl;
use super::players::player::{PlayerId, Seat};
use crate::engine::{Color, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Setup {
    pub mode: Mode,
    /// Alone, the first of them plays.
    pub players: [PlayerId; 2],
    /// The opponent of a single player.
    pub level: Level,
    /// The two levels to watch.
    pub watched: [Level; 2],
    /// The first party's colour; `None` draws lots.
    pub color: Option<Color>,
    /// `None` draws lots.
    pub begins: Option<Party>,
    pub start: Start,
    /// How many corners are given, up to [`Setup::MAX_HANDICAP`].
    pub handicap: u8,
    pub handicap_for: Party,
    pub undo_alone: UndoRule,
    pub undo_together: UndoRule,
    /// Two computers play without it.
    pub clock: Option<TimeControl>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum Mode {
    OnePlayer,
    TwoPlayers,
    Watch,
}

/// One of the two who play, before colours are dealt. Against the computer, the person is first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum Party {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum Start {
    Giga,
    Othello,
    /// A random opening that the engine holds to be even.
    Balanced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum UndoRule {
    /// The last move, until the opponent has moved, and not the move played instead.
    Once,
    Free,
}

impl Setup {
    pub const MAX_HANDICAP: u8 = 4;

    pub fn seat(&self, party: Party) -> Seat {
        match (self.mode, party) {
            (Mode::OnePlayer, Party::Second) => Seat::Computer(self.level),
            (Mode::OnePlayer | Mode::TwoPlayers, _) => Seat::Player(self.players[party]),
            (Mode::Watch, _) => Seat::Computer(self.watched[party]),
        }
    }

    /// The undo rule chosen for this mode.
    pub fn undo_rule(&self) -> UndoRule {
        if self.mode == Mode::TwoPlayers { self.undo_together } else { self.undo_alone }
    }
}

impl Default for Setup {
    fn default() -> Setup {
        Setup {
            mode: Mode::OnePlayer,
            players: [PlayerId::GUEST; 2],
            level: Level::Giga1,
            watched: [Level::Giga1, Level::Giga2],
            color: Some(Color::Black),
            begins: None,
            start: Start::Giga,
            handicap: 0,
            handicap_for: Party::First,
            undo_alone: UndoRule::Free,
            undo_together: UndoRule::Once,
            clock: None,
        }
    }
}

impl<T> Index<Party> for [T; 2] {
    type Output = T;

    fn index(&self, party: Party) -> &T {
        &self[party as usize]
    }
}

impl<T> IndexMut<Party> for [T; 2] {
    fn index_mut(&mut self, party: Party) -> &mut T {
        &mut self[party as usize]
    }
}
