//! The changes to a study that are saved.

use crate::engine::Square;
use crate::notation::{MoveTree, Scoresheet};
use crate::session::coach::CoachEvent;
use crate::store::{Store, StudyKey};

/// A change at one place in a study's tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Adds the moves that lead there.
    Grow,
    /// Likewise, as the solution of a position that has nothing else to be kept for.
    KeepSolution,
    /// Its variation changes places with the line from which it branches.
    Promote,
    /// Takes out its move and all that follows.
    Delete,
    /// The note as it was when its editor opened, and as it is to be.
    Note(String, String),
}

/// An edit, and the study and the place that it is meant for.
#[derive(Clone, Debug, PartialEq)]
pub struct StudyCommand {
    pub(super) key: StudyKey,
    pub(super) sheet: Box<Scoresheet>,
    pub(super) path: Vec<Square>,
    pub(super) edit: Edit,
}

impl StudyCommand {
    pub(in crate::session) fn apply(self, store: &mut Store, now: i64) -> Option<CoachEvent> {
        let StudyCommand { key, sheet, path, edit } = self;
        let is_solution = edit == Edit::KeepSolution;
        let change = |tree: &mut MoveTree| match edit {
            Edit::Grow | Edit::KeepSolution => _ = tree.grow(&path),
            Edit::Promote => {
                if let Some(&fork) = tree.forks(&path).last() {
                    tree.promote(&path[..=fork]);
                }
            }
            // The moves that were played are a fact, and stay.
            Edit::Delete if sheet.game.path().starts_with(&path) => {}
            Edit::Delete => tree.cut(&path),
            Edit::Note(seen, wished) => tree.grow(&path).change_note(&seen, wished),
        };
        store.update_study(&key, &sheet, change);
        store.mark_study(&key, None, now);
        (is_solution && !store.has_unsaved()).then_some(CoachEvent::SolutionKept)
    }
}
