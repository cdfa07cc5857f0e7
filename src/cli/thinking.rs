//! Runs the engine's jobs in the foreground.

use std::time::Instant;

use clap::value_parser;

use crate::jobs::{Brain, Job, Listener, Report};

const MOST_THREADS: i64 = 64;

#[derive(clap::Args)]
pub struct Threads {
    /// Threads to search with
    #[arg(long = "threads", value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=MOST_THREADS))]
    pub count: u8,
}

/// What the engine may think with.
#[derive(clap::Args)]
pub struct Resources {
    #[command(flatten)]
    threads: Threads,
    /// Search from the first move on, without the opening book
    #[arg(long)]
    no_book: bool,
}

impl Resources {
    pub fn brain(&self) -> Brain {
        Brain::new(self.threads.count.into()).with_book(!self.no_book)
    }
}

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
