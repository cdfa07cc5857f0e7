//! A screen's dealings with the engine.
//!
//! A job is left to finish before the next is given: cancelling one costs a browser its worker,
//! and the hash table with it.

use crate::engine::job::{Job, Report};
use crate::engine::puzzle::Recipe;
use crate::engine::review::Question;
use crate::platform::{Event, Ticket, Trouble};
use crate::screens::Desk;

#[derive(Default)]
pub struct Errand {
    ticket: Ticket,
    /// The reports that the job still owes.
    awaited: usize,
    has_failed: bool,
}

impl Errand {
    /// Whether a job may be given.
    pub fn is_idle(&self, desk: &Desk) -> bool {
        !self.has_failed && !self.is_under_way(desk)
    }

    /// The engine could not be had. Nothing is asked of it until [`Errand::retry`].
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn retry(&mut self) {
        self.has_failed = false;
    }

    pub fn ask(&mut self, desk: &mut Desk, questions: Vec<Question>) {
        if !questions.is_empty() {
            self.awaited = questions.len();
            self.ticket = desk.think(Job::Answer(questions));
        }
    }

    pub fn order(&mut self, desk: &mut Desk, recipe: Recipe) {
        self.awaited = 1;
        self.ticket = desk.think(Job::Puzzle(recipe));
    }

    pub fn cancel(&mut self, desk: &mut Desk) {
        if self.is_under_way(desk) {
            desk.stop_thinking(self.ticket);
        }
    }

    /// Hands a report on the job to `take`. Returns whether the event concerned this errand.
    pub fn hear(&mut self, event: &Event, desk: &Desk, take: impl FnOnce(&Report)) -> bool {
        match event {
            _ if !self.is_under_way(desk) => return false,
            Event::Report(ticket, report) if *ticket == self.ticket => {
                self.awaited -= 1;
                take(report);
            }
            Event::Trouble(Trouble::NoEngine) => (self.awaited, self.has_failed) = (0, true),
            _ => return false,
        }
        true
    }

    fn is_under_way(&self, desk: &Desk) -> bool {
        self.awaited > 0 && desk.is_current(self.ticket)
    }
}
