//! The one rule for two copies of a game, whether tabs, retries, backups or links brought them.
//!
//! A result beats no result, a line that went further beats its own beginning, and lines that
//! differ are both kept.

use super::stored_game::{Ending, StoredGame};
use crate::engine::Color;
use crate::records::{PlayerId, Seat};

impl StoredGame {
    /// The one game that both copies make, under this one's id, or `None` if both must be kept.
    /// Which copy is asked makes no difference to its moves and its ending.
    pub fn merged_with(&self, other: &StoredGame) -> Option<StoredGame> {
        // Any other pair may be a game and its replay, whose results both stand.
        let is_one = self.is_on_one_line_with(other) && self.is_same_game(other);
        if !(is_one || self.covers(other) || other.covers(self)) {
            return None;
        }
        let (ahead, behind) =
            if other.progress() > self.progress() { (other, self) } else { (self, other) };
        let mut merged = StoredGame { id: self.id, is_branch: self.is_branch, ..ahead.clone() };
        if self.is_same_game(other) {
            merged.live = merged.live.or_else(|| behind.live.clone());
            merged.assisted |= behind.assisted && !self.ending.is_final();
            merged.had_stand_in |= behind.had_stand_in && !self.ending.is_final();
            for color in Color::ALL {
                if merged.seats[color] == Seat::Player(PlayerId::GUEST) {
                    merged.seats[color] = behind.seats[color].clone();
                }
            }
        }
        Some(merged)
    }

    /// Each device gives a game by link an id of its own, so that goes by its key.
    pub(crate) fn is_same_game(&self, other: &StoredGame) -> bool {
        match self.link.zip(other.link) {
            Some((ours, theirs)) => ours.key == theirs.key && self.friend() == other.friend(),
            None => (self.id, self.is_branch) == (other.id, other.is_branch),
        }
    }

    /// Whether this game has been where `other` stands. The same person may have another id in a
    /// backup, so any two people at this screen count as alike.
    pub(crate) fn has_reached(&self, other: &StoredGame) -> bool {
        let is_seated_alike = |color| self.seats[color].level() == other.seats[color].level();
        self.game.moves().starts_with(other.game.moves())
            && self.game.start() == other.game.start()
            && Color::ALL.into_iter().all(is_seated_alike)
            && self.friend() == other.friend()
            && self.link.map(|it| it.key) == other.link.map(|it| it.key)
    }

    pub(crate) fn is_on_one_line_with(&self, other: &StoredGame) -> bool {
        self.has_reached(other) || other.has_reached(self)
    }

    /// Whether `other` is this game, now or earlier, so that nothing is lost by replacing it.
    pub(crate) fn covers(&self, other: &StoredGame) -> bool {
        let has_its_result = self.ending == other.ending && other.has_reached(self);
        self.has_reached(other) && (has_its_result || !other.ending.is_final())
    }

    /// Orders the copies of one line. If both sides gave up in the same position, it is the side
    /// to move that did.
    pub(crate) fn progress(&self) -> impl Ord + use<> {
        let loser = self.ending.forfeited_by();
        let has_result = loser.is_some() || self.ending == Ending::PlayedOut;
        let is_movers_loss = loser == Some(self.game.position().to_move());
        let is_on_time = matches!(self.ending, Ending::OutOfTime(_));
        (has_result, self.game.moves().len(), self.ending.is_final(), is_movers_loss, is_on_time)
    }
}
