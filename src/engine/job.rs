//! Thinking that is done away from the drawing path, by a thread or a Web Worker.

use nanoserde::{DeRon, SerRon};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::analysis::MoveValue;
use super::eval::Network;
use super::opening::balanced_opening;
use super::puzzle::Recipe;
use super::review::Question;
use super::search::Search;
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

const TABLE_BYTES: usize = 32 << 20;

/// Does jobs one after another, keeping its tables between them.
pub struct Brain {
    threads: usize,
    /// Made by the first job that needs it, so that a new brain is ready at once.
    search: Option<Search<'static>>,
}

impl Brain {
    /// With one thread, it never spawns another.
    pub fn new(threads: usize) -> Brain {
        Brain { threads, search: None }
    }

    /// Returns when the job is done or cancelled.
    pub fn run(&mut self, job: &Job, listener: &mut dyn Listener) {
        if let Some(search) = &mut self.search {
            search.move_on();
        }
        let outcome = match *job {
            Job::Move { level, position, seed, millis } => {
                let mut rng = StdRng::seed_from_u64(seed);
                self.choose(level, position, millis, &mut rng, listener).map(Report::Move)
            }
            Job::Answer(ref questions) => return self.answer(questions, listener),
            Job::Puzzle(recipe) => self.compose(recipe, listener).map(Report::Puzzle),
            Job::BalancedOpening { seed } => {
                balanced_opening(&mut StdRng::seed_from_u64(seed), listener).map(Report::Opening)
            }
        };
        if let Some(report) = outcome {
            listener.report(report);
        }
    }

    pub(super) fn search(&mut self) -> &mut Search<'static> {
        self.search
            .get_or_insert_with(|| Search::new(Network::trained(), TABLE_BYTES, self.threads))
    }
}
