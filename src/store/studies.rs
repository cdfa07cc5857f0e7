//! What a player has added to games on the study board: variations and notes.

use super::state::Store;
use crate::engine::Game;
use crate::notation::{Format, MoveTree, Scoresheet};
use crate::records::game::id::GameId;
use crate::records::game::stored_game::StoredGame;
use crate::records::hash::fnv_hash;
use crate::records::study::SavedStudy;

/// What a study is found by when its game is opened again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyKey(String);

impl StudyKey {
    /// It outlasts further moves, and an import that gives the game a neighbouring id.
    pub fn of_own(stored: &StoredGame) -> StudyKey {
        StudyKey::of_id(stored.id)
    }

    fn of_id(id: GameId) -> StudyKey {
        StudyKey(id.started().to_string())
    }

    /// The same for the same moves, wherever they come from and whatever the players are called.
    pub fn of_other(game: &Game) -> StudyKey {
        let moves = Format::Transcript.write(&Scoresheet::new(game.clone()));
        StudyKey(format!("{OTHER}{:016x}", fnv_hash(moves.bytes())))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ListedStudy {
    /// Without its tree.
    pub sheet: Scoresheet,
    /// Empty unless the player gave one.
    pub name: String,
    pub changed: Option<i64>,
    pub notes: String,
}

/// Begins the key of a game that the history does not have.
const OTHER: &str = "x";

impl Store {
    /// The tree of a game: as it was saved, or else as `sheet` has it.
    pub fn study(&self, key: &StudyKey, sheet: &Scoresheet) -> MoveTree {
        let saved = self.documents.get::<SavedStudy>(&key.0);
        saved.map_or_else(|| MoveTree::of(sheet), |saved| saved.tree_for(sheet))
    }

    /// Changes that tree as the store has it now, so that another window's lines are kept, and
    /// returns it. One with nothing of the player's in it is not kept.
    pub fn update_study(
        &mut self,
        key: &StudyKey,
        sheet: &Scoresheet,
        change: impl FnOnce(&mut MoveTree),
    ) -> MoveTree {
        let mut tree = MoveTree::default();
        self.update::<SavedStudy>(&key.0, |saved| {
            tree = saved.tree_for(sheet);
            change(&mut tree);
            saved.replace(sheet, &tree);
        });
        if tree == MoveTree::of(sheet) {
            self.delete_study(key);
        }
        tree
    }

    /// Dates a study that is kept, and names it if a name is given.
    pub fn mark_study(&mut self, key: &StudyKey, name: Option<String>, now: i64) {
        if self.documents.get::<SavedStudy>(&key.0).is_some() {
            self.update::<SavedStudy>(&key.0, |saved| saved.mark(name, now));
        }
    }

    pub fn study_notes(&self, key: &StudyKey) -> String {
        self.documents.get::<SavedStudy>(&key.0).map(SavedStudy::notes).unwrap_or_default()
    }

    /// The studied games and positions that are not the history's, the last changed first.
    pub fn other_studies(&self) -> Vec<ListedStudy> {
        let listed = |saved: &SavedStudy| {
            let name = saved.name().unwrap_or_default().to_owned();
            Some(ListedStudy {
                sheet: saved.sheet()?,
                name,
                changed: saved.changed(),
                notes: saved.notes(),
            })
        };
        let mut studies: Vec<_> = self.saved_others().filter_map(listed).collect();
        studies.sort_by_cached_key(|study| std::cmp::Reverse(study.changed));
        studies
    }

    pub fn count_other_studies(&self) -> usize {
        self.saved_others().count()
    }

    fn saved_others(&self) -> impl Iterator<Item = &SavedStudy> {
        self.documents.all::<SavedStudy>().filter(|(key, _)| key.starts_with(OTHER)).map(|it| it.1)
    }

    /// Removes the studies of deleted games, unless a branch of the game still shares them.
    pub(super) fn delete_studies_of(&mut self, ids: &[GameId]) {
        for (&id, key) in ids.iter().map(|id| (id, StudyKey::of_id(*id))) {
            if self.documents.get::<SavedStudy>(&key.0).is_some()
                && self.with_games(|games| games.filing.neighbours(id).is_empty())
            {
                self.remove::<SavedStudy>(&key.0);
            }
        }
    }

    pub fn delete_study(&mut self, key: &StudyKey) {
        self.remove::<SavedStudy>(&key.0);
    }
}
