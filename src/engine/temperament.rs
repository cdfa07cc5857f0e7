//! What sets the rungs of the ladder apart.

use super::Level;
use super::habit::Habit;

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

    /// `None` for `max` and for the levels that do not search.
    pub fn of(level: Level) -> Option<Temperament> {
        let (flawed, sound) = (Temperament::flawed, Temperament::sound);
        Some(match level {
            Level::Giga2Half => flawed(2, 0.6, 4.0, 0.3).with(Habit::GrabsDiscs, 2.5),
            Level::Giga3 => flawed(2, 0.35, 4.0, 0.4),
            Level::Giga3Half => flawed(4, 0.85, 3.6, 0.17).with(Habit::HugsEdges, 8.0),
            Level::Giga4 => flawed(4, 0.85, 3.6, 0.17),
            Level::Giga4Half => {
                flawed(6, 0.98, 2.5, 0.03).with(Habit::FearsSquaresBesideCorners, 10.0)
            }
            Level::Giga5 => flawed(8, 0.98, 2.5, 0.03),
            Level::Giga5Half => sound(3, 10, 1.5).with(Habit::KeepsToTheMiddle, 4.0),
            Level::Giga6 => sound(3, 10, 1.8),
            Level::Giga7 => sound(5, 14, 0.8),
            Level::Giga8 => sound(8, 16, 1.0),
            Level::Giga9 => sound(12, 20, 0.7),
            Level::Random | Level::Greedy | Level::Giga1 | Level::Giga2 | Level::Max => {
                return None;
            }
        })
    }
}
