//! The games, with the changes that the storage has not taken yet.
//!
//! Such a change is never simply written again later. It is made anew on what the storage has by
//! then, so that it meets another window's work under the one rule for two copies.

use std::collections::BTreeSet;

use super::change::{Change, Outcome};
use super::filing::{Filing, Slot};
use crate::records::{GameId, StoredGame};
use crate::store::documents::cache::Documents;

pub(crate) struct Journal {
    pub filing: Filing,
    /// Oldest first.
    unsaved: Vec<(Change, Outcome)>,
    /// The last game that ended in this window.
    last_ended: Option<StoredGame>,
}

impl Journal {
    pub fn new(documents: Documents) -> Journal {
        Journal { filing: Filing::new(documents), unsaved: Vec::new(), last_ended: None }
    }

    /// Catches up with the storage, lets `act` look and change, and saves. The caller holds the
    /// storage's lock.
    pub fn transact<T>(&mut self, act: impl FnOnce(&mut Journal) -> T) -> T {
        self.filing.begin();
        for (change, outcome) in &mut self.unsaved {
            *outcome = change.apply(&mut self.filing);
        }
        let result = act(self);
        self.filing.save();
        self.unsaved.retain(|(_, outcome)| !self.filing.has_saved(outcome.id));
        self.filing.file_ended_games();
        result
    }

    /// Brings `game` up to date with its place.
    pub fn save(&mut self, game: &mut StoredGame) {
        let outcome = Change::Save(game.clone()).apply(&mut self.filing);
        let saved = outcome.game.clone().expect("a saved game comes back");
        // Of several unsaved states of a game only the last matters, and what the first was based on.
        let is_sequel = |(_, earlier): &mut (Change, Outcome)| {
            let is_it = |it: &StoredGame| (it.id, it.last_seen) == (game.id, game.last_seen);
            earlier.game.as_ref().is_some_and(|it| is_it(it) && !it.ending.is_final())
        };
        let mut change = game.clone();
        if let Some((Change::Save(first), _)) = self.unsaved.pop_if(is_sequel) {
            (change.id, change.last_seen, change.is_branch) =
                (first.id, first.last_seen, first.is_branch);
        }
        self.unsaved.push((Change::Save(change), outcome));
        if saved.ending.is_final() && saved.has_begun() {
            self.last_ended = Some(saved.clone());
        }
        *game = saved;
    }

    /// Returns where its game lies, and whether the games are any different for it.
    pub fn make(&mut self, change: Change) -> (GameId, bool) {
        let outcome = change.apply(&mut self.filing);
        let made = (outcome.id, outcome.is_news);
        if outcome.is_news {
            self.unsaved.push((change, outcome));
        }
        made
    }

    /// A deletion is made now or never: made later, it could hit a game that another window has
    /// brought back meanwhile. Only its mark may wait.
    pub fn delete(&mut self, ids: &[GameId]) {
        let mut doomed: BTreeSet<GameId> = BTreeSet::new();
        doomed.extend(ids);
        self.unsaved.retain(|(_, outcome)| !doomed.contains(&outcome.id));
        for &id in ids {
            if let Slot::Game(_) = self.filing.find(id) {
                self.filing.delete(id);
                self.make(Change::MarkDeleted(id));
            }
        }
    }

    /// A browser has no lock, so two tabs that file a game in the same instant can overwrite each
    /// other. The loser files its game again.
    pub fn restore_last_ended(&mut self) {
        if let Some(ended) = self.last_ended.clone()
            && let Slot::Free = self.filing.find(ended.id)
        {
            self.make(Change::Add(ended, None));
        }
    }
}
