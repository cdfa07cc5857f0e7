//! Where a puzzle comes from, and a try at it as the player's record takes it.

use super::compose::{EndgameRecipe, Grade};
use super::course::{EXERCISES, Example};
use super::task::{Puzzle, Task};
use crate::coach::review::{Idea, Review, Verdict};
use crate::engine::analysis::values::MoveValue;
use crate::engine::opening::names::Opening;
use crate::engine::{Color, Game, Position};

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// The day is counted from 1970.
    Daily(u32),
    Drill(Puzzle),
    Graded(Grade, u32),
    /// The one with this index among the costliest moves of a game.
    Mistake(Vec<Mistake>, usize),
    /// By its index in the chapter.
    Exercise(Idea, usize),
    /// To be played with this colour.
    Opening(&'static Opening, Color),
    /// The one with this index among some lines of the player's repertoire with this colour.
    Repertoire(Vec<Game>, usize, Color),
    Endgame(Endgame),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Endgame {
    pub recipe: EndgameRecipe,
    /// That of the recipe's candidates.
    pub origin: Origin,
    /// Without one, the puzzle is rated.
    pub run: Option<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    OwnGame,
    Library,
    MadeUp,
}

/// As many endgames as can be solved in a given time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    /// On the steady clock.
    pub ends_at: f64,
    /// Before the one in hand.
    pub solved: u32,
}

impl Endgame {
    pub fn origin_of(&self, position: Position) -> Origin {
        if self.recipe.candidates.contains(&position) { self.origin } else { Origin::MadeUp }
    }
}

/// A move from a game, to be done better.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    position: Position,
    played: MoveValue,
    best: MoveValue,
}

/// A try that has ended, or that a hint or a skip has spoilt.
#[derive(Clone, Debug, PartialEq)]
pub struct Try {
    pub source: Source,
    /// What to come back to after a miss.
    pub puzzle: Option<Puzzle>,
    pub is_first: bool,
    /// By the player, with no hint.
    pub is_solved: bool,
}

impl Source {
    /// The first of the moments of `color`, if they had any.
    pub fn mistakes(review: &Review, color: Color) -> Option<Source> {
        let mistake = |ply| {
            let Verdict { position, played, best, .. } = review.verdict(ply)?;
            Some(Mistake { position, played: played.clone(), best: best.clone() })
        };
        let all: Vec<_> = review.moments(color).into_iter().filter_map(mistake).collect();
        (!all.is_empty()).then_some(Source::Mistake(all, 0))
    }

    /// On the move that was played in the game.
    pub fn mistake(&self) -> Option<Verdict<'_>> {
        let Source::Mistake(all, index) = self else { return None };
        let Mistake { position, played, best } = &all[*index];
        Some(Verdict::new(*position, played, best))
    }

    /// The puzzle, unless the engine has to make it.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let position = match self {
            Source::Drill(puzzle) => return Some(puzzle.clone()),
            Source::Mistake(all, index) => all[*index].position,
            Source::Exercise(idea, index) => Example::exercise(*idea, *index).position,
            Source::Daily(_) | Source::Graded(..) | Source::Endgame(_) => return None,
            Source::Opening(..) | Source::Repertoire(..) => return None,
        };
        Some(Puzzle { position, task: Task::GoodMove })
    }

    /// Whether there is a line to follow, in which each move is a puzzle of its own.
    pub fn is_line(&self) -> bool {
        matches!(self, Source::Opening(..) | Source::Repertoire(..))
    }

    pub fn run(&self) -> Option<Run> {
        if let Source::Endgame(endgame) = self { endgame.run } else { None }
    }

    /// Whether nothing can follow this puzzle.
    pub fn is_last(&self) -> bool {
        match self {
            Source::Daily(_) | Source::Opening(..) => true,
            Source::Drill(_) | Source::Graded(..) | Source::Endgame(_) => false,
            Source::Repertoire(lines, index, _) => index + 1 == lines.len(),
            Source::Mistake(all, index) => index + 1 == all.len(),
            Source::Exercise(_, index) => index + 1 == EXERCISES,
        }
    }
}
