//! Taking moves back, by the two rules, and playing them again.

use super::{Happening, Table};
use crate::engine::Move;
use crate::records::{StoredGame, UndoRule};

impl Table {
    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && !self.is_over()
    }

    /// How many moves an undo would leave: all before a person's latest disc.
    fn undo_target(&self) -> Option<usize> {
        let StoredGame { game, undo, settled, .. } = &self.stored;
        let turns = game.positions().zip(game.moves()).enumerate();
        let (latest, _) = turns
            .filter(|(_, (before, played))| {
                **played != Move::Pass && !self.computers()[before.to_move()]
            })
            .last()?;
        let is_allowed = match undo {
            UndoRule::Free => true,
            UndoRule::Once => {
                latest + 1 == game.moves().len() && latest >= *settled && !self.is_over()
            }
        };
        is_allowed.then_some(latest)
    }

    pub(super) fn undo(&mut self) {
        let Some(kept) = self.undo_target() else { return };
        if self.is_over() {
            // A result stands. What follows is another game.
            let StoredGame { id, seats, game, undo, .. } = self.stored.clone();
            self.stored = StoredGame::new(id.started(), seats, game, undo);
        }
        match self.stored.undo {
            UndoRule::Once => self.stored.settled = kept + 1,
            UndoRule::Free => {
                self.stored.assisted = true;
                self.undone.extend(self.stored.game.moves()[kept..].iter().rev());
            }
        }
        self.stored.game = self.stored.game.truncated(kept);
        self.happenings.push(Happening::TookBack);
        self.begin_turn(0.0);
    }

    /// Plays what was undone, up to the next disc that a person placed.
    pub(super) fn redo(&mut self) {
        if !self.can_redo() {
            return;
        }
        while let Some(played) = self.undone.pop() {
            self.stored.game.play(played).expect("undone moves were legal here");
            if self.is_persons_turn() && self.undone.last() != Some(&Move::Pass) {
                break;
            }
        }
        self.happenings.push(Happening::Redone);
        self.begin_turn(self.rules.pace.breath);
    }
}
