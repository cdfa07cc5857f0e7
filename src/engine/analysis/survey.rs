//! The study board's long searches: every move's value at one depth, and the exact result.
//!
//! Either can run for minutes, so both give signs of life while they do.

use std::cell::{Cell, RefCell};

use super::question::Depth;
use super::report::{Listener, Report, Survey};
use crate::engine::brain::Brain;
use crate::engine::search::{Horizon, Ranking};
use crate::engine::{Position, Square};

const MILLIS_BETWEEN_SIGNS: f64 = 250.0;
/// A stage of a solution takes about so many times as long as all before it.
const GROWTH: f64 = 2.0;

/// Each returns `None` if it is cancelled, or if the side to move has no move.
impl Brain {
    pub(crate) fn survey(
        &mut self,
        position: Position,
        depth: Depth,
        listener: &mut dyn Listener,
    ) -> Option<Report> {
        let pulse = Pulse::new(listener, position.legal_moves().next()?);
        let values = self.value_moves(position, depth, &pulse)?;
        let millis = (pulse.now() - pulse.began) as u32;
        Some(Report::Survey(Survey { position, depth, values, millis }))
    }

    pub(crate) fn solve(
        &mut self,
        position: Position,
        listener: &mut dyn Listener,
    ) -> Option<Report> {
        let pulse = Pulse::new(listener, position.legal_moves().next()?);
        let stages = Ranking::new(position, &[], 1).stages(Horizon::EXACT);
        // The last stages take nearly all the time.
        let share = |stage: usize| (stage as f32 / stages.len() as f32).powi(6);
        for (stage, &horizon) in stages.iter().enumerate() {
            pulse.begin_stage(share(stage), share(stage + 1));
            self.search().appraise(position.board(), horizon, &mut || pulse.is_cancelled())?;
        }
        Some(Report::Solution(position, self.best_move(position, Depth::Exact, &pulse)?))
    }
}

/// Reports progress whenever the search asks whether to go on.
struct Pulse<'a> {
    listener: RefCell<&'a mut dyn Listener>,
    /// Progress has to name a move.
    any_move: Square,
    began: f64,
    last_sign: Cell<f64>,
    /// When the present stage began, and the shares of the work before and after it.
    stage: Cell<(f64, f32, f32)>,
}

impl<'a> Pulse<'a> {
    fn new(listener: &'a mut dyn Listener, any_move: Square) -> Pulse<'a> {
        let began = listener.now();
        let (last_sign, stage) = (Cell::new(began), Cell::new((began, 0.0, 1.0)));
        Pulse { listener: RefCell::new(listener), any_move, began, last_sign, stage }
    }

    fn begin_stage(&self, from: f32, to: f32) {
        self.stage.set((self.now(), from, to));
    }

    /// Creeps towards the end of the stage, and is halfway when the stage was expected to end.
    fn done(&self, now: f64) -> f32 {
        let (since, from, to) = self.stage.get();
        let expected = GROWTH * (since - self.began) + MILLIS_BETWEEN_SIGNS;
        from + (to - from) * ((now - since) / (now - since + expected)) as f32
    }
}

impl Listener for Pulse<'_> {
    fn now(&self) -> f64 {
        self.listener.borrow().now()
    }

    fn is_cancelled(&self) -> bool {
        let (now, mut listener) = (self.now(), self.listener.borrow_mut());
        if now - self.last_sign.get() >= MILLIS_BETWEEN_SIGNS {
            self.last_sign.set(now);
            listener.report(Report::Progress { done: self.done(now), best: self.any_move });
        }
        listener.is_cancelled()
    }

    fn report(&mut self, report: Report) {
        self.listener.get_mut().report(report);
    }
}
