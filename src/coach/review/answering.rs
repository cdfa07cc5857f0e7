//! The engine's side of a review: an answer to each question, for no more work than it is worth.

use std::cell::Cell;

use super::notebook::Notebook;
use crate::engine::analysis::question::{Depth, Effort, MoveValue, Question};
use crate::engine::analysis::report::{Listener, Report};
use crate::engine::brain::Brain;
use crate::engine::search::Horizon;
use crate::engine::{Position, Score};

/// The depth of a study from each of these leads on. Towards a wipe-out the search can prune next
/// to nothing, and takes a hundred times as long to refine a value that decides nothing.
const PLIES_FROM_LEAD: [(i32, u8); 2] = [(20, 10), (10, 12)];
/// From this lead on, a brisk review solves only so many empty squares. Proving the last disc of a
/// rout with 20 empty can take longer than all the rest of the game.
const ROUT_LEAD: i32 = 20;
const ROUT_EMPTIES: usize = 14;
/// It also gives up any solution after so many polls, which come some ten thousand boards apart.
const MOST_POLLS: u32 = 300;
/// What it then makes do with.
const ESTIMATE_PLIES: u8 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Thorough,
    Brisk,
}

impl Brain {
    /// Reports an answer to each question in turn.
    pub(crate) fn answer(
        &mut self,
        questions: &[Question],
        pace: Pace,
        listener: &mut dyn Listener,
    ) {
        let mut notebook = Notebook::default();
        for &question in questions {
            let known = notebook.answer(&question).cloned();
            let value = known.or_else(|| self.work_out(question, pace, listener));
            let Some(value) = value else { return };
            notebook.note(question, value.clone());
            listener.report(Report::Answer(question, value));
        }
    }

    /// `None` if it is cancelled.
    fn work_out(
        &mut self,
        question: Question,
        pace: Pace,
        listener: &dyn Listener,
    ) -> Option<MoveValue> {
        let Question { position, candidate, effort } = question;
        let depth = self.depth_for(position, effort, pace);
        let mut search = |depth, listener: &dyn Listener| match candidate {
            None => self.best_move(position, depth, listener),
            Some(played) => self.value_move(position, played, depth, listener),
        };
        if (depth, pace) != (Depth::Exact, Pace::Brisk) {
            return search(depth, listener);
        }
        let allowance = Allowance { listener, polls: Cell::new(0) };
        search(depth, &allowance).or_else(|| search(Depth::Plies(ESTIMATE_PLIES), listener))
    }

    /// It goes by the evaluation alone, so that all moves of a position are compared at one depth.
    fn depth_for(&mut self, position: Position, effort: Effort, pace: Pace) -> Depth {
        let steps = self.search().appraise(position.board(), Horizon::full_width(0), &mut || false);
        let lead = steps.map_or(0, |steps| Score::from_steps(steps).whole_discs().abs());
        let shortened = PLIES_FROM_LEAD.into_iter().find(|&(least, _)| lead >= least);
        let is_rout = lead >= ROUT_LEAD && position.empties().len() > ROUT_EMPTIES;
        match effort.depth(position) {
            Depth::Plies(most) => Depth::Plies(shortened.map_or(most, |(_, it)| it.min(most))),
            Depth::Exact if is_rout && pace == Pace::Brisk => Depth::Plies(ESTIMATE_PLIES),
            Depth::Exact => Depth::Exact,
        }
    }
}

/// Cancels a search that has had its share of work.
struct Allowance<'a> {
    listener: &'a dyn Listener,
    polls: Cell<u32>,
}

impl Listener for Allowance<'_> {
    fn now(&self) -> f64 {
        self.listener.now()
    }

    fn is_cancelled(&self) -> bool {
        self.polls.update(|polls| polls + 1);
        self.polls.get() > MOST_POLLS || self.listener.is_cancelled()
    }

    fn report(&mut self, _: Report) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::puzzle::diagram;

    #[test]
    fn only_a_lopsided_position_is_studied_less_deeply() {
        let rout = "XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX ..OO.... ........ ........ ........";
        let (rout, mut brain) = (diagram(rout).unwrap(), Brain::new(1));
        assert_eq!(
            brain.depth_for(Position::OTHELLO, Effort::Study, Pace::Brisk),
            Depth::Plies(14)
        );
        assert_eq!(brain.depth_for(rout, Effort::Study, Pace::Brisk), Depth::Plies(10));
        assert_eq!(brain.depth_for(rout, Effort::Glance, Pace::Brisk), Depth::Plies(4));
    }

    #[test]
    fn a_long_rout_is_solved_unless_the_review_is_brisk() {
        let rout = "XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX ..OOOO.. ........ ........";
        let (rout, mut brain) = (diagram(rout).unwrap(), Brain::new(1));
        assert_eq!(brain.depth_for(rout, Effort::Study, Pace::Thorough), Depth::Exact);
        assert_eq!(brain.depth_for(rout, Effort::Study, Pace::Brisk), Depth::Plies(10));
    }
}
