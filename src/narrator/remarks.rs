//! What is worth a word after a move.

use super::cue::Cue;
use super::side::Side;
use crate::engine::{ByColor, Color, Game, Move, Position, SquareSet};

/// Turning this many discs at once is a big flip.
const BIG_FLIP: u8 = 8;
/// A comeback starts at least this many discs behind.
const COMEBACK_DEFICIT: u8 = 12;
/// Earlier than this many empty squares, having more discs means little.
const COMEBACK_EMPTIES: usize = 24;

/// The cue that a move deserves, if any. `game` ends with it. A pass is always announced; the move
/// that ends the game is left to the verdict.
pub fn cue_for(
    mover: Color,
    played: Move,
    turned: SquareSet,
    game: &Game,
    computers: ByColor<bool>,
) -> Option<Cue> {
    let side = Side::of(mover, computers);
    let Move::Place(square) = played else { return Some(Cue::Passed(side)) };
    let positions: Vec<Position> = game.positions().collect();
    let &[.., before, after] = positions.as_slice() else { return None };
    let discs = turned.len() as u8;

    if after.is_over() {
        None
    } else if SquareSet::CORNERS.contains(square) {
        Some(Cue::CornerTaken(side))
    } else if is_comeback(&positions, mover) {
        Some(Cue::Comeback(side))
    } else if discs >= BIG_FLIP {
        Some(Cue::BigFlip { side, discs })
    } else {
        let is_offer = can_take_corner(after, !mover) && !can_take_corner(before, !mover);
        (side == Side::You && is_offer).then_some(Cue::CornerOffered)
    }
}

fn can_take_corner(position: Position, color: Color) -> bool {
    !(position.with_to_move(color).legal_moves() & SquareSet::CORNERS).is_empty()
}

/// Whether `mover` leads late in the game, for the first time since being far behind.
fn is_comeback(positions: &[Position], mover: Color) -> bool {
    let Some((now, earlier)) = positions.split_last() else { return false };
    let leads = |position: &Position| position.leader() == Some(mover);
    let is_far_behind =
        |position: &Position| position.count(!mover) >= position.count(mover) + COMEBACK_DEFICIT;
    leads(now)
        && now.empties().len() <= COMEBACK_EMPTIES
        && earlier.iter().rev().take_while(|position| !leads(position)).any(is_far_behind)
}
