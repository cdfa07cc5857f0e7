//! A level making up its mind: those of 1988 in plain view, the others in the background.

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

enum Thought {
    /// Giga 2 looks at one candidate after another.
    Pondering {
        deliberation: Deliberation,
        candidate: Option<Square>,
        next_at: f64,
    },
    Searching(Search),
}

impl Computer {
    pub fn new(level: Level) -> Computer {
        Computer { level, thought: None, is_hurried: false, deadline: None }
    }

    /// The move that Giga 2 is looking at.
    pub fn candidate(&self) -> Option<Square> {
        match self.thought {
            Some(Thought::Pondering { candidate, .. }) => candidate,
            _ => None,
        }
    }

    pub fn awaits_engine(&self) -> bool {
        matches!(self.thought, Some(Thought::Searching(_)))
    }

    pub fn hurry(&mut self) {
        self.is_hurried = self.thought.is_some();
    }

    pub(super) fn progress(&self) -> Option<f32> {
        Some(match self.thought.as_ref()? {
            Thought::Pondering { deliberation, .. } => {
                let (done, total) = deliberation.progress();
                done as f32 / total as f32
            }
            Thought::Searching(search) => search.done,
        })
    }

    pub(super) fn due_at(&self) -> Option<f64> {
        match self.thought {
            Some(Thought::Pondering { next_at, .. }) => Some(next_at),
            _ => self.deadline,
        }
    }

    pub(super) fn act(&mut self, turn: &mut Turn) -> Option<Decision> {
        if !turn.is_ready {
            (self.thought, self.deadline) = (None, None);
            return None;
        }
        if turn.position.must_pass() {
            return Some(Decision::Play(Move::Pass));
        }
        self.watch_clock(turn);
        let level = self.level;
        let square = match self.thought.get_or_insert_with(|| Thought::begin(level, turn)) {
            Thought::Searching(search) => search.outcome(self.is_hurried, turn)?,
            Thought::Pondering { deliberation, candidate, next_at } => {
                let mut is_shown = level == Level::Giga2 && !self.is_hurried;
                while is_shown {
                    if turn.now < *next_at {
                        return None;
                    }
                    *candidate = deliberation.examine_next();
                    *next_at += turn.preferences.pace.pondering / deliberation.progress().1 as f64;
                    is_shown = candidate.is_some();
                }
                deliberation.clone().decide(turn.rng)?
            }
        };
        Some(Decision::Play(square.into()))
    }

    /// The wait for the engine's download does not count.
    fn watch_clock(&mut self, turn: &Turn) {
        let is_thinking = self.level.needs_engine() && turn.engine.download().is_none();
        let allowance = turn.allowance.filter(|_| is_thinking && !self.is_hurried);
        self.deadline = allowance.map(|seconds| self.deadline.unwrap_or(turn.now + seconds));
        self.is_hurried |= self.deadline.take_if(|at| *at <= turn.now).is_some();
    }
}

impl Thought {
    fn begin(level: Level, turn: &mut Turn) -> Thought {
        if level.needs_engine() {
            let allowed = turn.allowance.map(|seconds| (seconds * SEARCH_SHARE * 1000.0) as u32);
            let millis = allowed.map_or(MOVE_MILLIS, |millis| millis.clamp(1, MOVE_MILLIS));
            return Thought::Searching(Search::start(level, millis, turn));
        }
        let deliberation = Deliberation::new(level, turn.position);
        Thought::Pondering { deliberation, candidate: None, next_at: turn.now }
    }
}
