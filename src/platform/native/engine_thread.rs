//! Runs the engine's jobs on a thread, which starts with the first job and keeps its tables.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread;
use std::time::Instant;

use crate::jobs::{Brain, Job, Listener, Report};
use crate::platform::{Event, Ticket, Trouble};

/// More threads than this add little but heat.
const MOST_THREADS: usize = 8;

#[derive(Default)]
pub struct EngineThread {
    jobs: Option<Sender<(Job, Reporter)>>,
    running: Option<Running>,
}

/// The window's end of a job.
struct Running {
    ticket: Ticket,
    /// `None` marks the end of the job.
    reports: Receiver<Option<Report>>,
    is_cancelled: Arc<AtomicBool>,
}

/// The thread's end of a job.
struct Reporter {
    start: Instant,
    reports: Sender<Option<Report>>,
    is_cancelled: Arc<AtomicBool>,
}

impl EngineThread {
    pub fn start(&mut self, ticket: Ticket, job: Job) {
        self.stop();
        let (sender, reports) = channel();
        let is_cancelled = Arc::new(AtomicBool::new(false));
        self.running = Some(Running { ticket, reports, is_cancelled: Arc::clone(&is_cancelled) });
        let reporter = Reporter { start: Instant::now(), reports: sender, is_cancelled };
        // If the thread has died the reporter is dropped, which `events` notices.
        let _ = self.jobs.get_or_insert_with(spawn).send((job, reporter));
    }

    pub fn stop(&mut self) {
        if let Some(running) = self.running.take() {
            running.is_cancelled.store(true, Ordering::Relaxed);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    pub fn events(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(running) = &self.running {
            match running.reports.try_recv() {
                Ok(Some(report)) => events.push(Event::Report(running.ticket, report)),
                Ok(None) => self.running = None,
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    *self = EngineThread::default();
                    events.push(Event::Trouble(Trouble::NoEngine));
                }
            }
        }
        events
    }
}

fn spawn() -> Sender<(Job, Reporter)> {
    let (sender, jobs) = channel::<(Job, Reporter)>();
    thread::spawn(move || {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let mut brain = Brain::new(cores.min(MOST_THREADS));
        for (job, mut reporter) in jobs {
            brain.run(&job, &mut reporter);
            reporter.send(None);
        }
    });
    sender
}

impl Reporter {
    fn send(&self, report: Option<Report>) {
        // Nobody listens to a cancelled job.
        let _ = self.reports.send(report);
    }
}

impl Listener for Reporter {
    fn now(&self) -> f64 {
        self.start.elapsed().as_secs_f64() * 1000.0
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    fn report(&mut self, report: Report) {
        self.send(Some(report));
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::engine::{Level, Position};

    fn job(level: Level, millis: u32) -> Job {
        Job::Move { level, position: Position::OTHELLO, seed: 1, millis }
    }

    fn finish(engine: &mut EngineThread) -> Vec<Event> {
        let mut events = Vec::new();
        while engine.is_busy() {
            thread::sleep(Duration::from_millis(1));
            events.extend(engine.events());
        }
        events
    }

    #[test]
    fn a_new_job_cancels_and_silences_the_one_before() {
        let mut engine = EngineThread::default();
        engine.start(Ticket(1), job(Level::all().next_back().unwrap(), u32::MAX));
        engine.start(Ticket(2), job(Level::Greedy, 0));
        let events = finish(&mut engine);
        assert!(events.iter().all(|event| matches!(event, Event::Report(Ticket(2), _))));
        assert!(matches!(events.last(), Some(Event::Report(_, Report::Move(_)))));
    }

    #[test]
    fn a_dead_thread_is_reported_and_replaced() {
        let mut engine = EngineThread { jobs: Some(channel().0), running: None };
        engine.start(Ticket(1), job(Level::Greedy, 0));
        assert_eq!(finish(&mut engine), [Event::Trouble(Trouble::NoEngine)]);
        engine.start(Ticket(2), job(Level::Greedy, 0));
        assert!(matches!(finish(&mut engine).last(), Some(Event::Report(Ticket(2), _))));
    }
}
