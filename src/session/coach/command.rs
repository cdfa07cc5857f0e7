//! The changes to a player's practice.

use crate::coach::puzzle::{Puzzle, Try};
use crate::coach::review::Card;
use crate::engine::Position;
use crate::records::PlayerId;
use crate::store::Store;

#[derive(Clone, Debug, PartialEq)]
pub enum CoachCommand {
    NoteTry(PlayerId, Box<Try>),
    /// Takes a drill that cannot be solved out of the box.
    DropDrill(PlayerId, Puzzle),
    /// Puts the wins that players threw away into their boxes.
    FileDrills(Vec<(PlayerId, Position)>),
    /// Keeps the figures of the game with this key.
    FileCard(PlayerId, String, Card),
}

/// Each is told only if what it speaks of was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachEvent {
    /// A box has a drill that it did not have.
    DrillFiled,
    /// A position and its solution are among the studies now.
    SolutionKept,
}

impl CoachCommand {
    pub(in crate::session) fn apply(self, store: &mut Store, now: i64) -> Option<CoachEvent> {
        let mut is_new = false;
        match self {
            CoachCommand::NoteTry(player, tried) => {
                store.update_practice(player, |practice| practice.note(*tried, now))
            }
            CoachCommand::DropDrill(player, puzzle) => {
                store.update_practice(player, |practice| practice.remove_drill(&puzzle))
            }
            CoachCommand::FileDrills(drills) => {
                for (player, position) in drills {
                    store.update_practice(player, |it| is_new |= it.add_drill(position));
                }
            }
            CoachCommand::FileCard(player, key, card) => {
                store.update_practice(player, |practice| practice.add_card(key, card))
            }
        }
        (is_new && !store.has_unsaved()).then_some(CoachEvent::DrillFiled)
    }
}
