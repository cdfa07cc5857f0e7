//! The one way to the engine: ask, then get progress and an answer or a failure, or cancel.
//!
//! Jobs are done in the order asked. Cancelling one costs a browser its worker, and the hash table
//! with it, so a job is left to finish where that takes no time.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use crate::jobs::{Job, Report};
use crate::platform::{Event, Request, Ticket, Trouble};

/// An engine that has given no sign of life for so many seconds is taken for dead.
const PATIENCE: f64 = 60.0;

/// A job that was asked for. Dropping it cancels the job.
pub struct PendingJob(Rc<RefCell<Replies>>);

#[derive(Default)]
struct Replies {
    unread: Vec<Report>,
    /// How many reports, other than of progress, are still to come.
    owed: usize,
    has_failed: bool,
}

impl PendingJob {
    /// The progress and the answers that have come since the last call.
    pub fn take_reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.0.borrow_mut().unread)
    }

    pub fn has_failed(&self) -> bool {
        self.0.borrow().has_failed
    }

    /// Whether nothing more will come.
    pub fn is_finished(&self) -> bool {
        self.0.borrow().owed == 0
    }
}

struct Running {
    replies: Weak<RefCell<Replies>>,
    heard_at: f64,
}

#[derive(Default)]
pub struct EngineClient {
    waiting: VecDeque<(Job, Weak<RefCell<Replies>>)>,
    running: Option<Running>,
    ticket: Ticket,
    /// The share of the engine that has arrived, while a job waits for the rest.
    download: Option<f32>,
}

impl EngineClient {
    pub fn ask(&mut self, job: Job) -> PendingJob {
        let owed = match &job {
            Job::Answer(questions) => questions.len(),
            _ => 1,
        };
        let replies = Rc::new(RefCell::new(Replies { owed, ..Replies::default() }));
        if owed > 0 {
            self.waiting.push_back((job, Rc::downgrade(&replies)));
        }
        PendingJob(replies)
    }

    pub fn download(&self) -> Option<f32> {
        self.download
    }

    /// Returns whether the event came from the engine.
    pub(super) fn hear(&mut self, event: &Event, now: f64) -> bool {
        match event {
            Event::Report(ticket, report) if *ticket == self.ticket => self.deliver(report),
            Event::Report(..) => return true,
            Event::EngineLoading(share) => self.download = self.running.as_ref().map(|_| *share),
            Event::Trouble(Trouble::NoEngine) => self.fail(),
            _ => return false,
        }
        if let Some(running) = &mut self.running {
            running.heard_at = now;
        }
        true
    }

    /// Gives up on an engine that has fallen silent.
    pub(super) fn check(&mut self, now: f64) -> Option<Request> {
        self.due_at().filter(|&due| due <= now)?;
        self.fail();
        Some(Request::StopThinking)
    }

    pub(super) fn due_at(&self) -> Option<f64> {
        self.running.as_ref().map(|running| running.heard_at + PATIENCE)
    }

    /// Stops a job that nobody waits for any more, and starts the next.
    pub(super) fn dispatch(&mut self, now: f64) -> Option<Request> {
        let cancelled = self.running.take_if(|running| running.replies.strong_count() == 0);
        if self.running.is_some() {
            return None;
        }
        self.download = None;
        self.waiting.retain(|(_, replies)| replies.strong_count() > 0);
        let Some((job, replies)) = self.waiting.pop_front() else {
            return cancelled.map(|_| Request::StopThinking);
        };
        self.ticket.0 += 1;
        self.running = Some(Running { replies, heard_at: now });
        Some(Request::Think(self.ticket, job))
    }

    fn deliver(&mut self, report: &Report) {
        let Some(replies) = self.running.as_ref().and_then(|it| it.replies.upgrade()) else {
            return;
        };
        let mut replies = replies.borrow_mut();
        replies.owed -= usize::from(!report.is_interim());
        replies.unread.push(report.clone());
        self.running.take_if(|_| replies.owed == 0);
        self.download = None;
    }

    /// Those who wait would each have to sit through the same failure, so they fail too.
    fn fail(&mut self) {
        let waiting = self.waiting.drain(..).map(|(_, replies)| replies);
        let all = self.running.take().map(|running| running.replies).into_iter().chain(waiting);
        for replies in all.filter_map(|replies| replies.upgrade()) {
            let mut replies = replies.borrow_mut();
            (replies.owed, replies.has_failed) = (0, true);
        }
    }
}

/// One inquiry after another, for someone who decides from each answer what to ask next.
#[derive(Default)]
pub struct JobChain(Option<PendingJob>);

impl JobChain {
    /// Asks what `job` comes up with, unless an answer is still owed or the engine has failed.
    pub fn go_on(&mut self, engine: &mut EngineClient, job: impl FnOnce() -> Option<Job>) {
        if self.0.as_ref().is_none_or(|last| last.is_finished() && !last.has_failed()) {
            self.0 = job().map(|job| engine.ask(job));
        }
    }

    pub fn take_reports(&mut self) -> Vec<Report> {
        self.0.as_mut().map(PendingJob::take_reports).unwrap_or_default()
    }

    pub fn has_failed(&self) -> bool {
        self.0.as_ref().is_some_and(PendingJob::has_failed)
    }

    /// Cancels what was asked, and forgets a failure.
    pub fn start_over(&mut self) {
        self.0 = None;
    }
}
