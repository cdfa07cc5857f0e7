//! A friend elsewhere. Their moves come by link, and are shown here one after another.

use super::{Decision, Turn};
use crate::engine::Move;

/// A pass needs no link: the player makes it for them, and moves again.
pub(super) fn act(turn: &Turn) -> Option<Decision> {
    let played = turn.arriving.or(turn.position.must_pass().then_some(Move::Pass));
    played.filter(|_| turn.is_ready).map(Decision::Play)
}
