//! Moves that go against a beginner's rules, and so are hard to find when they are right.

use std::ops::RangeInclusive;

use super::shapes::safe_moves;
use super::verdict::Verdict;
use crate::engine::analysis::question::EXACT_EMPTIES;
use crate::engine::{Move, Position, Square, SquareSet};

/// Solving one more move here would take longer than praise is worth.
const DEAR_EMPTIES: RangeInclusive<usize> = EXACT_EMPTIES - 2..=EXACT_EMPTIES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daring {
    /// A corner was there for the taking.
    LeavesCorner,
    /// It lands beside an empty corner or offers one, though safe moves were at hand.
    RisksCorner,
}

pub struct Praise<'a> {
    pub daring: Daring,
    /// On the move that the rules of thumb suggest.
    pub natural: Verdict<'a>,
}

/// What is daring about `played`, if anything, and the move that the rules of thumb suggest.
pub fn daring(position: Position, played: Move) -> Option<(Daring, Square)> {
    let played = played.square().filter(|_| !DEAR_EMPTIES.contains(&position.empties().len()))?;
    let replies =
        |&square: &Square| position.play(square.into()).map(|it| it.legal_moves().len()).ok();
    let (corners, safe) = (position.legal_moves() & SquareSet::CORNERS, safe_moves(position));
    let (daring, natural) = match corners.is_empty() {
        _ if corners.contains(played) => return None,
        false => (Daring::LeavesCorner, corners),
        true if safe.contains(played) => return None,
        true => (Daring::RisksCorner, safe),
    };
    Some((daring, natural.min_by_key(replies)?))
}
