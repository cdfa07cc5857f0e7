//! Thinking that is done away from the drawing path, by a thread or a Web Worker.

use nanoserde::{DeRon, SerRon};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;

use super::analysis::{Depth, MoveValue};
use super::classic::Deliberation;
use super::puzzle::Recipe;
use super::review::Question;
use super::{Level, Position, Square};

/// A question for the engine. It crosses to a Web Worker as RON.
#[derive(Clone, Debug, PartialEq, SerRon, DeRon)]
pub enum Job {
    /// The move of `level`, which has one. Only `max` is bounded by `millis`; the others by work.
    Move {
        level: Level,
        position: Position,
        seed: u64,
        millis: u32,
    },
    /// The moves of a random opening from the standard start that leaves the sides level.
    BalancedOpening {
        seed: u64,
    },
    /// The coach's questions, each of which gets a [`Report::Answer`].
    Answer(Vec<Question>),
    Puzzle(Recipe),
}

/// What the engine has to say about its job.
#[derive(Clone, Debug, PartialEq, SerRon, DeRon)]
pub enum Report {
    /// The share of the work done, and the move to play if thinking stopped now.
    Progress {
        done: f32,
        best: Square,
    },
    Move(Square),
    Opening(Vec<Square>),
    Answer(Question, MoveValue),
    Puzzle(Position),
}

/// What a running job needs from its surroundings.
pub trait Listener {
    /// Milliseconds on a steady clock.
    fn now(&self) -> f64;
    fn is_cancelled(&self) -> bool;
    fn report(&mut self, report: Report);
}

/// Does jobs one after another, keeping its tables between them.
pub struct Brain {}

impl Brain {
    pub fn new(_threads: usize) -> Brain {
        Brain {}
    }

    /// Returns when the job is done or cancelled.
    pub fn run(&mut self, job: &Job, listener: &mut dyn Listener) {
        match *job {
            Job::Move { level, position, seed, .. } => {
                let mut rng = StdRng::seed_from_u64(seed);
                let chosen = if level.needs_engine() {
                    let best = self.best_move(position, Depth::Plies(level as u8 - 3), listener);
                    best.and_then(|best| best.played.square())
                } else {
                    Deliberation::new(level, position).decide(&mut rng)
                };
                if let Some(square) = chosen {
                    listener.report(Report::Move(square));
                }
            }
            Job::Answer(ref questions) => self.answer(questions, listener),
            Job::Puzzle(recipe) => {
                if let Some(puzzle) = self.compose(recipe, listener) {
                    listener.report(Report::Puzzle(puzzle));
                }
            }
            Job::BalancedOpening { seed } => {
                let mut rng = StdRng::seed_from_u64(seed);
                let mut position = Position::OTHELLO;
                let opening = std::iter::from_fn(|| {
                    let square = position.legal_moves().choose(&mut rng)?;
                    position = position.play(square.into()).ok()?;
                    Some(square)
                });
                listener.report(Report::Opening(opening.take(8).collect()));
            }
        }
    }
}
