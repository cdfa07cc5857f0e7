//! What sets the rungs of the ladder apart.

use super::habit::Habit;
use crate::engine::{Level, Position};

/// A way of playing that is bounded by work, and errs as people do.
#[derive(Clone, Copy)]
pub struct Temperament {
    /// Discs it looks ahead.
    pub depth: u32,
    /// With this many empty squares or fewer, it counts to the end and makes no mistake.
    pub exact_from: usize,
    /// The share of its judgement that is sound. The rest is a liking for corners, edges and
    /// turning many discs.
    pub insight: f32,
    /// By up to how many discs it misjudges a move, either way.
    pub blur: f32,
    /// The chance that it fails to see any one reply.
    pub oversight: f64,
    /// A habit, and how many discs it will give up to indulge it.
    pub habit: Option<(Habit, f32)>,
}

impl Temperament {
    pub const MAX_IN_THE_OPENING: Temperament = Temperament::sound(10, 0, 2.0);

    pub const fn sound(depth: u32, exact_from: usize, blur: f32) -> Temperament {
        Temperament { depth, exact_from, insight: 1.0, blur, oversight: 0.0, habit: None }
    }

    const fn flawed(exact_from: usize, insight: f32, blur: f32, oversight: f64) -> Temperament {
        Temperament { insight, oversight, ..Temperament::sound(2, exact_from, blur) }
    }

    const fn with(self, habit: Habit, pull: f32) -> Temperament {
        Temperament { habit: Some((habit, pull)), ..self }
    }

    /// A rung starts each move with a table of its own, so the same seed gives the same move.
    /// Clearing a large one would be most of a shallow rung's work.
    pub fn table_bytes(self) -> usize {
        if self.depth <= 3 { 256 << 10 } else { 2 << 20 }
    }

    /// `None` for `max` and for the levels that do not search.
    pub fn of(level: Level) -> Option<Temperament> {
        let (flawed, sound) = (Temperament::flawed, Temperament::sound);
        Some(match level {
            Level::Giga2Half => flawed(2, 0.42, 4.8, 0.4).with(Habit::GrabsDiscs, 2.8),
            Level::Giga3 => flawed(2, 0.35, 4.8, 0.4),
            Level::Giga3Half => flawed(4, 0.82, 4.9, 0.19).with(Habit::HugsEdges, 10.0),
            Level::Giga4 => flawed(4, 0.85, 4.9, 0.18),
            Level::Giga4Half => {
                flawed(6, 0.98, 4.0, 0.05).with(Habit::FearsSquaresBesideCorners, 11.0)
            }
            Level::Giga5 => flawed(8, 0.98, 4.0, 0.05),
            Level::Giga5Half => sound(3, 9, 4.8).with(Habit::KeepsToTheMiddle, 4.5),
            Level::Giga6 => sound(3, 10, 4.8),
            Level::Giga7 => sound(4, 14, 1.8),
            Level::Giga8 => sound(6, 16, 0.8),
            Level::Giga9 => sound(10, 20, 1.3),
            Level::Random | Level::Greedy | Level::Giga1 | Level::Giga2 | Level::Max => {
                return None;
            }
        })
    }
}

/// How a level plays from the opening book. It errs there about as much as when it searches.
#[derive(Clone, Copy)]
pub struct Repertoire {
    /// By how many discs a move may fall short of the best at the start.
    first_slack: f32,
    /// After so many plies it searches, book or no book.
    plies: usize,
}

impl Repertoire {
    pub fn of(level: Level) -> Option<Repertoire> {
        let (first_slack, plies) = match level {
            Level::Giga8 => (3.0, 12),
            Level::Giga9 => (2.5, 14),
            Level::Max => (2.0, 16),
            _ => return None,
        };
        Some(Repertoire { first_slack, plies })
    }

    /// By how many discs a move may fall short; `None` past the repertoire's end. It narrows as
    /// the game goes on, since the early choices give most variety for a disc.
    pub fn slack(self, position: Position) -> Option<f32> {
        let played = Position::OTHELLO.empties().len().saturating_sub(position.empties().len());
        (played < self.plies).then(|| self.first_slack * (1.0 - played as f32 / self.plies as f32))
    }
}
