//! The wait for a move from the engine, for a level or for a hint.

use rand::Rng;

use super::{StandIn, Turn};
use crate::engine::levels::classic::Deliberation;
use crate::engine::{Level, Square};
use crate::jobs::{Job, Report};
use crate::session::PendingJob;

/// Who stands in if the engine cannot be had.
const UNDERSTUDY: Level = Level::Giga2;

pub struct Search {
    pending: PendingJob,
    pub done: f32,
    pub best: Option<Square>,
    /// The moves that the engine has taken up so far, in its order.
    pub weighed: Vec<Square>,
}

impl Search {
    pub fn start(level: Level, millis: u32, turn: &mut Turn) -> Search {
        let job = Job::Move { level, position: turn.position, seed: turn.rng.random(), millis };
        Search { pending: turn.engine.ask(job), done: 0.0, best: None, weighed: Vec::new() }
    }

    /// A legal move, once there is one. In a hurry, the first that the engine names will do.
    pub fn outcome(&mut self, is_hurried: bool, turn: &mut Turn) -> Option<Square> {
        for report in self.pending.take_reports() {
            match report {
                Report::Progress { done, best } => (self.done, self.best) = (done, Some(best)),
                Report::Weighs(square) => self.weighed.push(square),
                Report::Move(square) => self.best = Some(square),
                _ => {}
            }
        }
        let is_finished = self.pending.is_finished();
        let legal = self.best.filter(|&square| turn.position.legal_moves().contains(square));
        turn.stand_in = Some(match legal {
            _ if self.pending.has_failed() => StandIn::EngineFailed,
            Some(square) => return (is_finished || is_hurried).then_some(square),
            None if is_finished => StandIn::EngineFailed,
            None if is_hurried && turn.engine.download().is_some() => StandIn::EngineLate,
            None => return None,
        });
        Deliberation::new(UNDERSTUDY, turn.position).decide(turn.rng)
    }
}
