//! A move and the best play that follows it, laid out for questions about what happens when.

use super::shapes::frontier;
use crate::engine::{Color, Move, Position, Square, SquareSet};

/// A disc placed in a line.
#[derive(Clone, Copy)]
pub struct Step {
    /// The length of the line up to and including this move.
    pub plies: usize,
    pub square: Square,
    pub before: Position,
    pub after: Position,
}

impl Step {
    /// `None` if the move is illegal.
    pub fn new(before: Position, square: Square, plies: usize) -> Option<Step> {
        Some(Step { plies, square, before, after: before.play(square.into()).ok()? })
    }

    pub fn color(self) -> Color {
        self.before.to_move()
    }

    pub fn turned(self) -> SquareSet {
        self.before.flips(self.square)
    }

    /// The discs that it turns and that then touch an empty square.
    pub fn noise(self) -> SquareSet {
        self.turned() & frontier(self.after, self.color())
    }

    pub fn is_quiet(self) -> bool {
        self.noise().len() <= 1
    }
}

pub struct Line {
    pub first: Step,
    steps: Vec<Step>,
    /// The start, then the position after each ply.
    positions: Vec<Position>,
}

impl Line {
    /// `None` unless `moves` begin with a disc.
    pub fn new(start: Position, moves: &[Move]) -> Option<Line> {
        let first = Step::new(start, moves.first()?.square()?, 1)?;
        let mut line = Line { first, steps: Vec::new(), positions: vec![start] };
        for (plies, &played) in (1..).zip(moves) {
            let before = line.end();
            line.positions.push(before.play(played).expect("the engine's lines are legal"));
            line.steps.extend(played.square().and_then(|square| Step::new(before, square, plies)));
        }
        Some(line)
    }

    pub fn start(&self) -> Position {
        self.first.before
    }

    pub fn end(&self) -> Position {
        self.positions[self.plies()]
    }

    pub fn plies(&self) -> usize {
        self.positions.len() - 1
    }

    /// The empty squares at the start.
    pub fn empties(&self) -> usize {
        self.start().empties().len()
    }

    pub fn mover(&self) -> Color {
        self.first.color()
    }

    /// The position after so many plies, if the line gets that far or the game ends sooner.
    pub fn at(&self, plies: usize) -> Option<Position> {
        self.positions.get(plies).copied().or(self.end().is_over().then(|| self.end()))
    }

    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step> {
        self.steps.iter().copied()
    }

    /// The opponent's moves.
    pub fn replies(&self) -> impl Iterator<Item = Step> {
        self.steps().filter(|step| step.color() != self.mover())
    }

    /// The opponent's answer to the first move, unless that is a pass.
    pub fn answer(&self) -> Option<Step> {
        self.replies().next().filter(|reply| reply.plies == 2)
    }

    /// Where the opponent may answer the first move.
    pub fn offered(&self) -> SquareSet {
        self.first.after.legal_moves()
    }

    /// The move that fills `square`.
    pub fn step_on(&self, square: Square) -> Option<Step> {
        self.steps().find(|step| step.square == square)
    }

    /// Whether it is `color` who fills `square`.
    pub fn goes_to(&self, square: Square, color: Color) -> bool {
        self.step_on(square).is_some_and(|step| step.color() == color)
    }
}
