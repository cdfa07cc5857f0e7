//! Mobility: how many moves each side has to choose from.

use super::finding::{COUNTABLE, HORIZON, Reason, margin};
use crate::coach::review::flaw::Flaw;
use crate::coach::review::line::Line;
use crate::coach::review::shapes::safe_moves;

/// The moves of whoever is to play after so many plies, unless the game is over by then.
fn choice(line: &Line, plies: usize) -> Option<usize> {
    line.at(plies).filter(|at| !at.is_over()).map(|at| at.legal_moves().len())
}

/// A difference of moves counts for more, the fewer there are.
fn weight(more: usize, fewer: usize) -> usize {
    (2 * (more - fewer) + 12 * (more - fewer) / more).min(22)
}

/// The opponent has two more moves on their next turn, or three on the one after it, and the
/// mover no more for that.
pub fn moves_given(played: &Line, best: &Line) -> Option<Reason> {
    [(1, 2), (3, 3)].into_iter().find_map(|(plies, least)| {
        let counts = [choice(played, plies)?, choice(best, plies)?];
        margin(counts[0], counts[1], least)?;
        let weight = weight(counts[0], counts[1]) * 2 / (plies + 1);
        let reason = Reason::new(Flaw::GivesMoves, weight, played.first).counting(counts);
        let is_unpaid = |turn| Some(choice(played, turn)? <= choice(best, turn)?);
        let (given, is_open) = (played.at(plies)?.legal_moves(), played.empties() > COUNTABLE);
        (is_open && is_unpaid(plies - 1)? && is_unpaid(plies + 1)?)
            .then(|| reason.marking_after(plies, given))
    })
}

/// The mover is two moves short on their next turn, or three on one of the two after it, while
/// the opponent was no shorter of moves just before.
pub fn moves_lost(played: &Line, best: &Line) -> Option<Reason> {
    [(2, 2), (4, 3), (HORIZON, 3)].into_iter().find_map(|(plies, least)| {
        let counts = [choice(played, plies)?, choice(best, plies)?];
        margin(counts[1], counts[0], least)?;
        let weight = weight(counts[1], counts[0]) * 2 / plies;
        let reason = Reason::new(Flaw::LeavesFewMoves, weight, played.first).counting(counts);
        let (left, is_open) = (played.at(plies)?.legal_moves(), played.empties() > COUNTABLE);
        (is_open && choice(played, plies - 1)? >= choice(best, plies - 1)?)
            .then(|| reason.marking_after(plies, left))
    })
}

/// The first of these turns at which the side to move has moves, but no safe one. Among the last
/// few squares hardly any move is safe, and that tells nothing.
fn squeezed(line: &Line, turns: [usize; 3]) -> Option<usize> {
    let is_squeezed = |at| safe_moves(at).is_empty() && !at.legal_moves().is_empty();
    let first = turns.into_iter().find(|&plies| line.at(plies).is_some_and(is_squeezed));
    first.filter(|_| line.empties() > COUNTABLE)
}

/// Whether the side to move has a safe move at each of these turns.
fn has_air(line: &Line, turns: [usize; 3]) -> bool {
    turns.into_iter().all(|plies| line.at(plies).is_some_and(|at| !safe_moves(at).is_empty()))
}

pub fn safe_moves_run_out(played: &Line, best: &Line) -> Option<Reason> {
    let turns = [2, 4, HORIZON];
    let plies = squeezed(played, turns).filter(|_| has_air(best, turns))?;
    let reason = Reason::new(Flaw::RunsOutOfSafeMoves, 23, played.first);
    Some(reason.marking_after(plies, played.at(plies)?.legal_moves()))
}

pub fn opponent_let_off(played: &Line, best: &Line) -> Option<Reason> {
    let turns = [1, 3, 5];
    let plies = squeezed(best, turns).filter(|_| has_air(played, turns))?;
    let reason = Reason::new(Flaw::LetsOpponentOff, 23, played.first);
    Some(reason.marking_after(plies, safe_moves(played.at(plies)?)))
}
