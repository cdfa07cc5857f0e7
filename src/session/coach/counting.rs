//! A counting exercise: a line to the end of a game, whose margin the player is to tell.

use crate::coach::puzzle::EndgameRecipe;
use crate::engine::Position;
use crate::engine::analysis::question::{Depth, MoveValue};
use crate::jobs::{Job, Report};
use crate::session::engine_client::{EngineClient, JobChain};

/// A line that ends further from a draw is too easily guessed to be won or lost.
const CLOSE: i32 = 16;

pub struct Count {
    recipe: EndgameRecipe,
    position: Option<Position>,
    line: Option<MoveValue>,
    jobs: JobChain,
}

impl Count {
    pub fn new(recipe: EndgameRecipe) -> Count {
        Count { recipe, position: None, line: None, jobs: JobChain::default() }
    }

    /// The solver's line with its margin for the side to move, once that is known.
    pub fn task(&self) -> Option<(Position, &MoveValue)> {
        self.position.zip(self.line.as_ref())
    }

    pub fn has_failed(&self) -> bool {
        self.jobs.has_failed()
    }

    pub fn work(&mut self, engine: &mut EngineClient) {
        for report in self.jobs.take_reports() {
            match report {
                Report::Puzzle(position) => self.position = Some(position),
                Report::Survey(mut survey) => {
                    let close =
                        survey.values.iter().filter(|it| it.score.whole_discs() >= -CLOSE).count();
                    self.line =
                        Some(survey.values.swap_remove(self.recipe.seed as usize % close.max(1)));
                }
                _ => {}
            }
        }
        self.jobs.go_on(engine, || match (self.position, &self.line) {
            (None, _) => Some(Job::Endgame(self.recipe.clone())),
            (Some(position), None) => Some(Job::Survey(position, Depth::Exact)),
            (Some(_), Some(_)) => None,
        });
    }
}
