//! The engine as other programs see it.

use std::cell::Cell;
use std::fmt;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::analysis::report::{Listener, Report};
use super::brain::Brain;
use super::search::Horizon;
use super::{Level, Move, Position, Score};

/// How long [`Level::Max`] thinks on a [`WorkClock`].
const MAX_MILLIS: u32 = 2000;

/// Chooses moves and solves endgames. It takes about 35 MB once it has searched deeply, and keeps
/// what it learns, so use one for a whole game.
///
/// ```
/// use giga_reversi::engine::{Engine, Level, Position};
///
/// let mut engine = Engine::new();
/// let chosen = engine.choose_move(Position::OTHELLO, Level::Giga5, 7).expect("the game is on");
/// assert!(Position::OTHELLO.play(chosen).is_ok());
/// ```
pub struct Engine {
    brain: Brain,
}

/// The outcome of perfect play by both sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Solution {
    /// A move that reaches the score; `None` if the game is over.
    pub best: Option<Move>,
    /// For the side to move. Empty squares go to the winner.
    pub score: Score,
    /// The positions visited to prove it.
    pub nodes: u64,
}

impl Engine {
    /// An engine that works on the calling thread alone.
    pub fn new() -> Engine {
        Engine::with_threads(1)
    }

    /// An engine that solves, and plays [`Level::Max`], on so many threads (at least one).
    pub fn with_threads(threads: usize) -> Engine {
        Engine { brain: Brain::new(threads) }
    }

    /// The move of `level`, which may be a pass; `None` if the game is over.
    ///
    /// Below [`Level::Max`], the same position and seed give the same move within one version of
    /// this crate. `Max` does a fixed amount of work, about two seconds' worth on a desktop
    /// computer.
    pub fn choose_move(&mut self, position: Position, level: Level, seed: u64) -> Option<Move> {
        let (rng, clock) = (&mut StdRng::seed_from_u64(seed), &mut WorkClock::default());
        self.brain.move_on();
        let chosen = self.brain.choose(level, position, MAX_MILLIS, rng, clock);
        chosen.map(Move::Place).or(position.must_pass().then_some(Move::Pass))
    }

    /// The best move that the full engine finds before `should_stop`, which is asked several
    /// times a millisecond, says so. It returns sooner if it solves the game, and
    /// `None` if the game is over.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    /// use giga_reversi::engine::{Engine, Position};
    ///
    /// let deadline = Instant::now() + Duration::from_millis(50);
    /// let chosen = Engine::new().think_until(Position::OTHELLO, || Instant::now() >= deadline);
    /// assert!(chosen.is_some());
    /// ```
    pub fn think_until(
        &mut self,
        position: Position,
        mut should_stop: impl FnMut() -> bool,
    ) -> Option<Move> {
        let search = self.brain.search();
        search.move_on();
        let choice = search.choose(position.board(), Horizon::EXACT, &mut |_| should_stop());
        choice.map(|choice| choice.square.into()).or(position.must_pass().then_some(Move::Pass))
    }

    /// The outcome of perfect play. With 20 empty squares this takes a tenth of a second, and each
    /// further one between two and three times as long. It cannot be interrupted; where that
    /// matters, use [`Engine::think_until`].
    ///
    /// ```
    /// use giga_reversi::engine::{Color, Engine, Position, Score, SquareSet};
    ///
    /// let (a1, b1) = (SquareSet::from_bits(0b01), SquareSet::from_bits(0b10));
    /// let solution = Engine::new().solve(Position::from_discs(a1, b1, Color::Black).unwrap());
    /// assert_eq!((solution.best, solution.score), ("c1".parse().ok(), Score::from_discs(64)));
    /// ```
    pub fn solve(&mut self, position: Position) -> Solution {
        if let Ok(passed) = position.play(Move::Pass) {
            let Solution { score, nodes, .. } = self.solve(passed);
            return Solution { best: Some(Move::Pass), score: -score, nodes };
        }
        let search = self.brain.search();
        search.move_on();
        let nodes_before = search.nodes();
        let (best, score) = match search.choose(position.board(), Horizon::EXACT, &mut |_| false) {
            Some(choice) => (Some(choice.square.into()), Score::from_steps(choice.score)),
            None => (None, Score::from_discs(position.final_lead(position.to_move()))),
        };
        Solution { best, score, nodes: search.nodes() - nodes_before }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Engine").finish_non_exhaustive()
    }
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

/// Tells the time by how often it is asked, which a search does after every few thousand boards.
#[derive(Default)]
struct WorkClock {
    millis: Cell<f64>,
}

impl Listener for WorkClock {
    fn now(&self) -> f64 {
        const MILLIS_BETWEEN_POLLS: f64 = 0.3;
        self.millis.replace(self.millis.get() + MILLIS_BETWEEN_POLLS)
    }

    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&mut self, _: Report) {}
}
