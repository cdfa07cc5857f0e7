//! A position, and what is asked of the side to move.

use nanoserde::{DeRon, SerRon};

use crate::coach::review::EXACT_EMPTIES;
use crate::engine::{Position, Square};

#[derive(Clone, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub enum Task {
    /// To bring a proved win home against perfect defence.
    #[default]
    Win,
    /// To make one move that is about as good as the best.
    GoodMove,
    /// To remember the next move of an opening or, without a name, of the player's repertoire.
    Recall { opening: String, answer: Square },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub task: Task,
}

impl Puzzle {
    /// Whether it can be set at all.
    pub fn is_sound(&self) -> bool {
        match self.task {
            Task::Win => self.position.empties().len() <= EXACT_EMPTIES,
            Task::GoodMove => !self.position.legal_moves().is_empty(),
            Task::Recall { answer, .. } => self.position.legal_moves().contains(answer),
        }
    }
}

/// An endgame to win.
impl From<Position> for Puzzle {
    fn from(position: Position) -> Puzzle {
        Puzzle { position, task: Task::Win }
    }
}
