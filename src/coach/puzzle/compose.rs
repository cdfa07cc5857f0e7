//! Makes puzzles.
//!
//! A recipe gives the same puzzle on every machine and with any weights, because only the rules,
//! a seeded generator and exact scores have a say in it.

use nanoserde::{DeRon, SerRon};
use rand::rngs::StdRng;
use rand::{RngCore, SeedableRng};

use crate::engine::analysis::question::{Depth, MoveValue};
use crate::engine::analysis::report::Listener;
use crate::engine::brain::Brain;
use crate::engine::{Move, Position, Score, Square, SquareSet};

/// The empty squares and the fewest first moves to choose from, for each grade.
const GRADES: [(usize, usize); 6] = [(3, 2), (4, 3), (6, 3), (8, 4), (10, 5), (12, 6)];
const DAILY_GRADE: Grade = Grade(3);
/// Keeps the daily puzzles apart from those of their grade.
const DAILY_SERIES: u64 = 1 << 32;

/// How the two players whose games supply the positions value a move, in replies denied.
const CORNER_WORTH: i32 = 12;
const X_SQUARE_RISK: i32 = 8;
const WHIM: u32 = 5;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerRon, DeRon)]
pub struct Grade(usize);

impl Grade {
    pub const COUNT: usize = GRADES.len();
    pub const HARDEST: Grade = Grade(Grade::COUNT - 1);

    /// Easiest first.
    pub fn all() -> impl Iterator<Item = Grade> {
        (0..Grade::COUNT).map(Grade)
    }

    /// Counts from zero.
    pub fn index(self) -> usize {
        self.0
    }

    /// Whether `moves`, valued exactly, have one winner that greed would not find.
    fn is_met_by(self, position: Position, moves: &[MoveValue]) -> bool {
        let turned =
            |played: Move| played.square().map_or(0, |square| position.flips(square).len());
        let (wins, others): (Vec<_>, Vec<_>) = moves.iter().partition(|m| m.score > Score::DRAW);
        matches!(wins[..], [win] if others.iter().any(|m| turned(m.played) >= turned(win.played)))
    }
}

/// Names one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Recipe {
    grade: Grade,
    seed: u64,
}

impl Recipe {
    /// The puzzle with this number in a grade's endless series.
    pub fn graded(grade: Grade, number: u32) -> Recipe {
        Recipe { grade, seed: number.into() }
    }

    /// The puzzle of the day that is so many days after 1 January 1970.
    pub fn daily(day: u32) -> Recipe {
        Recipe { grade: DAILY_GRADE, seed: DAILY_SERIES + u64::from(day) }
    }
}

/// Names an endgame for training. Unlike a [`Recipe`]'s, it may change with the weights.
#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct EndgameRecipe {
    pub empties: usize,
    /// From real games. One is made up only if none of these will do.
    pub candidates: Vec<Position>,
    pub seed: u64,
}

/// Whether the position is won, and two moves in three would let the win go.
fn is_worth_training(moves: &[MoveValue]) -> bool {
    let wins = moves.iter().filter(|it| it.score > Score::DRAW).count();
    (1..=moves.len() / 3).contains(&wins)
}

impl Brain {
    /// `None` if cancelled.
    pub(crate) fn find_endgame(
        &mut self,
        recipe: &EndgameRecipe,
        listener: &dyn Listener,
    ) -> Option<Position> {
        let mut rng = StdRng::seed_from_u64(recipe.seed);
        let made_up = std::iter::repeat_with(|| endgame(recipe.empties, &mut rng));
        let mut positions = recipe.candidates.iter().copied().chain(made_up);
        // A glance spares the solver most positions.
        'positions: loop {
            let position = positions.find(|it| it.legal_moves().len() >= 3)?;
            for depth in [Depth::Plies(6), Depth::Exact] {
                if !is_worth_training(&self.value_moves(position, depth, listener)?) {
                    continue 'positions;
                }
            }
            return Some(position);
        }
    }

    /// A position in which exactly one move wins; `None` if cancelled.
    pub(crate) fn compose(&mut self, recipe: Recipe, listener: &dyn Listener) -> Option<Position> {
        let Recipe { grade, seed } = recipe;
        let (empties, choices) = GRADES[grade.0];
        let mut rng = StdRng::seed_from_u64(seed * Grade::COUNT as u64 + grade.0 as u64);
        loop {
            let position = endgame(empties, &mut rng);
            if position.legal_moves().len() >= choices
                && grade.is_met_by(position, &self.value_moves(position, Depth::Exact, listener)?)
            {
                return Some(position);
            }
        }
    }
}

/// Where two sensible but careless players stand with `empties` left, unless they finish sooner.
fn endgame(empties: usize, rng: &mut StdRng) -> Position {
    let mut position = Position::OTHELLO;
    while position.empties().len() > empties && !position.is_over() {
        let chosen = (position.legal_moves())
            .max_by_key(|&square| appeal(position, square) + (rng.next_u32() % WHIM) as i32);
        position = position.play(chosen.map_or(Move::Pass, Move::Place)).expect("a legal move");
    }
    position
}

fn appeal(position: Position, square: Square) -> i32 {
    let replies = position.play(square.into()).expect("a legal move").legal_moves();
    let corners = i32::from(SquareSet::CORNERS.contains(square))
        - (replies & SquareSet::CORNERS).len() as i32;
    let risk = if SquareSet::X_SQUARES.contains(square) { X_SQUARE_RISK } else { 0 };
    CORNER_WORTH * corners - risk - replies.len() as i32
}
