//! What the engine tells its surroundings while it works, and what it asks of them.

use nanoserde::{DeRon, SerRon};

use super::question::{Depth, MoveValue, Question};
use crate::engine::{Position, Score, Square};

/// What the engine has to say about its job.
#[derive(Clone, Debug, PartialEq, SerRon, DeRon)]
pub enum Report {
    /// The share of the work done, and the move to play if thinking stopped now.
    Progress {
        done: f32,
        best: Square,
    },
    /// A level has taken up this move, to compare it with the others.
    Weighs(Square),
    Move(Square),
    Opening(Vec<Square>),
    Answer(Question, MoveValue),
    Puzzle(Position),
    /// `None` for a game that was never in the book.
    BookExit(Option<BookExit>),
    /// Most played first.
    BookMoves(Position, Vec<BookMove>),
    Survey(Survey),
    /// The best move, proved.
    Solution(Position, MoveValue),
}

impl Report {
    /// Whether it only tells how the job is getting on, and answers nothing.
    pub fn is_interim(&self) -> bool {
        matches!(self, Report::Progress { .. } | Report::Weighs(_))
    }
}

/// Every legal move as one depth sees it.
#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Survey {
    pub position: Position,
    pub depth: Depth,
    /// Best first.
    pub values: Vec<MoveValue>,
    /// How long the search took.
    pub millis: u32,
}

/// A move that leads into the opening book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct BookMove {
    pub square: Square,
    /// The tournament games that reached the position after it, in any way.
    pub games: u32,
    /// For the side that plays it.
    pub score: Score,
}

/// The last position of a game that the opening book knows.
#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct BookExit {
    /// The moves that lead to it, so also the ply of the move that left the book, if one follows.
    pub plies: usize,
    /// The tournament games that reached it.
    pub games: u32,
    /// The moves that would have stayed in the book, most played first.
    pub usual: Vec<Square>,
}

/// What a running job needs from its surroundings.
pub trait Listener {
    /// Milliseconds on a steady clock.
    fn now(&self) -> f64;
    fn is_cancelled(&self) -> bool;
    fn report(&mut self, report: Report);
}

/// For work that runs to its end with nobody watching.
pub struct Unattended;

impl Listener for Unattended {
    fn now(&self) -> f64 {
        0.0
    }

    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&mut self, _report: Report) {}
}
