//! Runs the engine's jobs in the foreground.

use std::time::Instant;

use crate::engine::job::{Brain, Job, Listener, Report};

/// Does `job` to its end and hands each report to `hear`.
pub fn think(brain: &mut Brain, job: &Job, hear: impl FnMut(Report)) {
    brain.run(job, &mut Foreground { started: Instant::now(), hear });
}

struct Foreground<F> {
    started: Instant,
    hear: F,
}

impl<F: FnMut(Report)> Listener for Foreground<F> {
    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64() * 1000.0
    }

    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&mut self, report: Report) {
        (self.hear)(report);
    }
}
