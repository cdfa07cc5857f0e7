//! Thinking that is done away from the drawing path, by a thread or a Web Worker.

use nanoserde::{DeRon, SerRon};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::coach::puzzle::{EndgameRecipe, Recipe};
use crate::engine::analysis::question::{Depth, Question};
pub use crate::engine::analysis::report::{Listener, Report};
pub use crate::engine::brain::Brain;
use crate::engine::opening::balanced::balanced_opening;
use crate::engine::{Level, Position};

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
    /// The next few moves that tournament games most often went on with, as a [`Report::Opening`].
    BookLine(Position),
    /// The coach's questions, each of which gets a [`Report::Answer`].
    Answer(Vec<Question>),
    Puzzle(Recipe),
    /// Gets a [`Report::Puzzle`] too.
    Endgame(EndgameRecipe),
    /// Where a game, given as all its positions, left the opening book.
    BookExit(Vec<Position>),
    BookMoves(Position),
    /// The value of every move. The side to move has one, and so it has for a solution.
    Survey(Position, Depth),
    Solve(Position),
}

impl Brain {
    /// Returns when the job is done or cancelled.
    pub fn run(&mut self, job: &Job, listener: &mut dyn Listener) {
        self.move_on();
        let outcome = match *job {
            Job::Move { level, position, seed, millis } => {
                let mut rng = StdRng::seed_from_u64(seed);
                self.choose(level, position, millis, &mut rng, listener).map(Report::Move)
            }
            Job::BookLine(position) => Some(Report::Opening(
                self.book().map_or_else(Vec::new, |it| it.main_line(position)),
            )),
            Job::Answer(ref questions) => return self.answer(questions, listener),
            Job::Puzzle(recipe) => self.compose(recipe, listener).map(Report::Puzzle),
            Job::Endgame(ref recipe) => self.find_endgame(recipe, listener).map(Report::Puzzle),
            Job::BookExit(ref positions) => {
                Some(Report::BookExit(self.book().and_then(|book| book.exit(positions))))
            }
            Job::BookMoves(position) => {
                let moves = self.book().map(|book| book.usual_moves(position));
                Some(Report::BookMoves(position, moves.unwrap_or_default()))
            }
            Job::Survey(position, depth) => self.survey(position, depth, listener),
            Job::Solve(position) => self.solve(position, listener),
            Job::BalancedOpening { seed } => {
                balanced_opening(&mut StdRng::seed_from_u64(seed), listener).map(Report::Opening)
            }
        };
        if let Some(report) = outcome {
            listener.report(report);
        }
    }
}
