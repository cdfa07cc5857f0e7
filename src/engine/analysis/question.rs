//! What can be asked about a position, and the form of the answer.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

use nanoserde::{DeRon, SerRon};

use crate::engine::search::Horizon;
use crate::engine::{Move, Position, Score};

/// How far to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum Depth {
    /// So many discs ahead, selectively. Exact if that reaches the end of the game.
    Plies(u8),
    /// To the end of the game.
    Exact,
}

/// What a move leads to.
#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct MoveValue {
    pub played: Move,
    /// For the side that plays the move.
    pub score: Score,
    pub is_exact: bool,
    /// Best play, starting with `played` and with passes. An exact line runs to the end.
    pub line: Vec<Move>,
}

impl Depth {
    pub(crate) fn horizon(self, position: Position) -> Horizon {
        match self {
            Depth::Plies(plies) if usize::from(plies) < position.empties().len() => {
                Horizon::selective(plies.max(1).into())
            }
            _ => Horizon::EXACT,
        }
    }
}

/// A studied position with at most this many empty squares is solved.
pub const EXACT_EMPTIES: usize = 20;
const GLANCE_PLIES: u8 = 4;
const STUDY_PLIES: u8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerRon, DeRon)]
pub enum Effort {
    /// Quick enough to value a whole game at once.
    Glance,
    /// The coach's last word.
    Study,
}

impl Effort {
    pub(crate) const BEST_FIRST: [Effort; 2] = [Effort::Study, Effort::Glance];

    pub(crate) fn depth(self, position: Position) -> Depth {
        match self {
            Effort::Glance => Depth::Plies(GLANCE_PLIES),
            Effort::Study if position.empties().len() <= EXACT_EMPTIES => Depth::Exact,
            Effort::Study => Depth::Plies(STUDY_PLIES),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, SerRon, DeRon)]
pub struct Question {
    pub position: Position,
    /// The move to value. `None` asks for the best one.
    pub candidate: Option<Move>,
    pub effort: Effort,
}

impl Question {
    /// What it takes to compare `candidates` with the best move. Nothing, once the game is over.
    pub fn about(
        position: Position,
        candidates: impl IntoIterator<Item = Move>,
        effort: Effort,
    ) -> impl Iterator<Item = Question> {
        (std::iter::once(None).chain(candidates.into_iter().map(Some)))
            .filter(move |_| !position.is_over())
            .map(move |candidate| Question { position, candidate, effort })
    }
}
