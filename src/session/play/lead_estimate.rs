//! How the game really stands, by a glance of the engine. The opponents' faces show it.

use crate::coach::review::{Effort, Question};
use crate::engine::{Color, Position};
use crate::jobs::{Job, Report};
use crate::session::{EngineClient, JobChain};

/// A lead of so many discs shows on a face, and it goes on showing down to so many.
const CLEAR_LEAD: i32 = 8;
const FADED_LEAD: i32 = 4;

#[derive(Default)]
pub struct LeadEstimate {
    jobs: JobChain,
    asked_about: Option<Position>,
    favourite: Option<Color>,
}

impl LeadEstimate {
    /// The side that is clearly winning. Without the engine nobody is.
    pub fn favourite(&self) -> Option<Color> {
        self.favourite.filter(|_| !self.jobs.has_failed())
    }

    pub fn follow(&mut self, position: Position, engine: &mut EngineClient) {
        for report in self.jobs.take_reports() {
            if let Report::Answer(question, value) = report {
                self.weigh(question.position.to_move(), value.score.whole_discs());
            }
        }
        self.jobs.go_on(engine, || {
            let is_new = self.asked_about.replace(position) != Some(position);
            is_new.then(|| Job::Answer(Question::about(position, [], Effort::Glance).collect()))
        });
    }

    fn weigh(&mut self, side: Color, lead: i32) {
        let ahead = if lead > 0 { side } else { !side };
        let needed = if self.favourite == Some(ahead) { FADED_LEAD } else { CLEAR_LEAD };
        self.favourite = (lead.abs() >= needed).then_some(ahead);
    }
}
