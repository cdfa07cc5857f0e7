//! The engine's part in going through a game with one of its players.

use crate::coach::review::{Lesson, Review};
use crate::engine::Color;
use crate::jobs::Job;
use crate::session::engine_client::{EngineClient, JobChain};

/// What the coach has to show. It is settled once, so that no page changes under the reader.
pub struct Findings {
    pub lesson: Option<Lesson>,
    /// Their plies.
    pub moments: Vec<usize>,
}

pub struct Tutorial {
    pub review: Review,
    /// `None` until the player has said which side was theirs.
    pub pupil: Option<Color>,
    findings: Option<Findings>,
    jobs: JobChain,
}

impl Tutorial {
    pub fn new(review: Review, pupil: Option<Color>) -> Tutorial {
        Tutorial { review, pupil, findings: None, jobs: JobChain::default() }
    }

    pub fn findings(&self) -> Option<&Findings> {
        self.findings.as_ref()
    }

    pub fn has_failed(&self) -> bool {
        self.jobs.has_failed()
    }

    pub fn retry(&mut self) {
        self.jobs.start_over();
    }

    /// Keeps the engine busy. Returns true once: when the findings have just been settled.
    pub fn work(&mut self, engine: &mut EngineClient) -> bool {
        self.jobs.take_reports().iter().for_each(|report| self.review.notebook.hear(report));
        let Some(pupil) = self.pupil.filter(|_| self.findings.is_none()) else { return false };
        let open = self.review.open_questions_of(pupil);
        if open.is_empty() {
            let (lesson, moments) = (self.review.lesson(pupil), self.review.moments(pupil));
            self.findings = Some(Findings { lesson, moments });
        } else {
            self.jobs.go_on(engine, || Some(Job::Answer(open)));
        }
        self.findings.is_some()
    }
}
