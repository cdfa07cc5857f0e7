//! The engine's side of a review: an answer to each question, for no more work than it is worth.

use super::notebook::Notebook;
use crate::engine::analysis::question::{Depth, Effort, MoveValue, Question};
use crate::engine::analysis::report::{Listener, Report};
use crate::engine::brain::Brain;
use crate::engine::search::Horizon;
use crate::engine::{Position, Score};

/// The depth of a study from each of these leads on. Towards a wipe-out the search can prune next
/// to nothing, and takes a hundred times as long to refine a value that decides nothing.
const PLIES_FROM_LEAD: [(i32, u8); 2] = [(20, 10), (10, 12)];

impl Brain {
    /// Reports an answer to each question in turn.
    pub(crate) fn answer(&mut self, questions: &[Question], listener: &mut dyn Listener) {
        let mut notebook = Notebook::default();
        for &question in questions {
            let known = notebook.answer(&question).cloned();
            let value = known.or_else(|| self.work_out(question, listener));
            let Some(value) = value else { return };
            notebook.note(question, value.clone());
            listener.report(Report::Answer(question, value));
        }
    }

    /// `None` if it is cancelled.
    fn work_out(&mut self, question: Question, listener: &dyn Listener) -> Option<MoveValue> {
        let Question { position, candidate, effort } = question;
        let depth = self.depth_for(position, effort);
        match candidate {
            None => self.best_move(position, depth, listener),
            Some(played) => self.value_move(position, played, depth, listener),
        }
    }

    /// It goes by the evaluation alone, so that all moves of a position are compared at one depth.
    fn depth_for(&mut self, position: Position, effort: Effort) -> Depth {
        let steps = self.search().appraise(position.board(), Horizon::full_width(0), &mut || false);
        let lead = steps.map_or(0, |steps| Score::from_steps(steps).whole_discs().abs());
        let shortened = PLIES_FROM_LEAD.into_iter().find(|&(least, _)| lead >= least);
        match effort.depth(position) {
            Depth::Plies(most) => Depth::Plies(shortened.map_or(most, |(_, it)| it.min(most))),
            Depth::Exact => Depth::Exact,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::puzzle::diagram;

    #[test]
    fn only_a_lopsided_position_is_studied_less_deeply() {
        let rout = "XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX ..OO.... ........ ........ ........";
        let (rout, mut brain) = (diagram(rout).unwrap(), Brain::new(1));
        assert_eq!(brain.depth_for(Position::OTHELLO, Effort::Study), Depth::Plies(14));
        assert_eq!(brain.depth_for(rout, Effort::Study), Depth::Plies(10));
        assert_eq!(brain.depth_for(rout, Effort::Glance), Depth::Plies(4));
    }
}
