//! A level making up its mind. It may know its move at once, but it shows what it has weighed, one
//! move after another, before it plays.

use super::search::Search;
use super::{Decision, Turn};
use crate::engine::levels::classic::Deliberation;
use crate::engine::{Level, Move, Square};

const MOVE_MILLIS: u32 = 2000;
/// The share of its allowance that a search is given. The rest is for its answer to arrive in.
const SEARCH_SHARE: f64 = 0.8;

pub struct Computer {
    level: Level,
    thought: Option<Thought>,
    is_hurried: bool,
    /// On the clock, when it takes the best move that it has so far.
    deadline: Option<f64>,
}

struct Thought {
    state: State,
    legal_moves: usize,
    /// How many of the weighed moves have been shown.
    shown: usize,
    /// When the latest has had its time, unless it has already.
    next_at: Option<f64>,
}

enum State {
    Searching(Search),
    Decided { square: Square, weighed: Vec<Square> },
}

impl Computer {
    pub fn new(level: Level) -> Computer {
        Computer { level, thought: None, is_hurried: false, deadline: None }
    }

    /// The moves that it has been seen to weigh.
    pub fn weighed(&self) -> &[Square] {
        self.thought.as_ref().map_or(&[], |thought| &thought.weighed()[..thought.shown])
    }

    /// The move that it is looking at. A search that has been through them all stays with its best.
    pub fn candidate(&self) -> Option<Square> {
        let thought = self.thought.as_ref()?;
        match &thought.state {
            State::Searching(search) if thought.shown == thought.legal_moves => search.best,
            _ => self.weighed().last().copied(),
        }
    }

    pub fn awaits_engine(&self) -> bool {
        matches!(self.thought, Some(Thought { state: State::Searching(_), .. }))
    }

    pub fn hurry(&mut self) {
        self.is_hurried = self.thought.is_some();
    }

    pub(super) fn progress(&self) -> Option<f32> {
        let thought = self.thought.as_ref()?;
        let shown = thought.shown as f32 / thought.expected() as f32;
        Some(match &thought.state {
            State::Searching(search) if thought.shown == 0 => search.done,
            State::Searching(search) => search.done.min(shown),
            State::Decided { .. } => shown,
        })
    }

    pub(super) fn due_at(&self) -> Option<f64> {
        let next_at = self.thought.as_ref().and_then(|thought| thought.next_at);
        next_at.into_iter().chain(self.deadline).reduce(f64::min)
    }

    pub(super) fn act(&mut self, turn: &mut Turn) -> Option<Decision> {
        if !turn.is_ready {
            (self.thought, self.deadline) = (None, None);
            return None;
        }
        if turn.position.must_pass() {
            return Some(Decision::Play(Move::Pass));
        }
        let level = self.level;
        self.thought.get_or_insert_with(|| Thought::begin(level, turn));
        self.watch_clock(turn);
        let thought = self.thought.as_mut()?;
        if let State::Searching(search) = &mut thought.state
            && let Some(square) = search.outcome(self.is_hurried, turn)
        {
            thought.state = State::Decided { square, weighed: std::mem::take(&mut search.weighed) };
        }
        let seconds = turn.preferences.pace.pondering * deliberateness(level);
        let is_all_shown = thought.show(turn.now, seconds);
        let State::Decided { square, .. } = thought.state else { return None };
        let is_due = is_all_shown || self.is_hurried || turn.stand_in.is_some();
        is_due.then_some(Decision::Play(square.into()))
    }

    /// The wait for the engine's download does not count.
    fn watch_clock(&mut self, turn: &Turn) {
        let is_thinking = self.awaits_engine() && turn.engine.download().is_none();
        let allowance = turn.allowance.filter(|_| is_thinking && !self.is_hurried);
        self.deadline = allowance.map(|seconds| self.deadline.unwrap_or(turn.now + seconds));
        self.is_hurried |= self.deadline.take_if(|at| *at <= turn.now).is_some();
    }
}

/// How long a level is seen to think, where Giga 2 takes 1. Whoever looks further takes longer.
fn deliberateness(level: Level) -> f64 {
    match level.rank().checked_sub(Level::Giga2.rank()) {
        Some(rungs) => 1.0 + 0.04 * rungs as f64,
        None => 0.5,
    }
}

impl Thought {
    fn begin(level: Level, turn: &mut Turn) -> Thought {
        let state = if level.needs_engine() {
            let allowed = turn.allowance.map(|seconds| (seconds * SEARCH_SHARE * 1000.0) as u32);
            let millis = allowed.map_or(MOVE_MILLIS, |millis| millis.clamp(1, MOVE_MILLIS));
            State::Searching(Search::start(level, millis, turn))
        } else {
            let mut deliberation = Deliberation::new(level, turn.position);
            let weighed = std::iter::from_fn(|| deliberation.examine_next()).collect();
            let square = deliberation.decide(turn.rng).expect("it need not pass");
            State::Decided { square, weighed }
        };
        let legal_moves = turn.position.legal_moves().len();
        Thought { state, legal_moves, shown: 0, next_at: None }
    }

    fn weighed(&self) -> &[Square] {
        match &self.state {
            State::Searching(search) => &search.weighed,
            State::Decided { weighed, .. } => weighed,
        }
    }

    /// How many moves there will have been to show.
    fn expected(&self) -> usize {
        match &self.state {
            State::Searching(_) => self.legal_moves,
            State::Decided { weighed, .. } => weighed.len().max(1),
        }
    }

    /// Goes on to the move that is due, if all take so many `seconds`. Returns whether every one
    /// that is known has had its time.
    fn show(&mut self, now: f64, seconds: f64) -> bool {
        while self.next_at.is_none_or(|at| at <= now) {
            // A wait for the engine is not made up for by rushing afterwards.
            let from = self.next_at.take().unwrap_or(now);
            if self.shown == self.weighed().len() {
                return true;
            }
            self.shown += 1;
            self.next_at = Some(from + seconds / self.expected() as f64);
        }
        false
    }
}
