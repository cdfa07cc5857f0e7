//! Quiet moves and loud ones: what a move does to the frontier.

use super::finding::{Reason, margin};
use crate::coach::review::flaw::Flaw;
use crate::coach::review::line::Line;
use crate::coach::review::shapes::{around, frontier, ray, ring};
use crate::engine::SquareSet;

/// With fewer empty squares, a frontier no longer starves its owner of moves.
const FRONTIER_EMPTIES: usize = 12;
/// With more than these, it is too soon to want discs, an edge, or to leave the middle.
const GREED_EMPTIES: usize = 24;
const EDGE_EMPTIES: usize = 36;
const CENTRE_EMPTIES: usize = 44;

fn exposed(line: &Line) -> SquareSet {
    frontier(line.first.after, line.mover())
}

/// The move turns more frontier discs than the best, and leaves the mover with more of them: two
/// more, or one if the best move turns none at all.
pub fn frontier_widened(played: &Line, best: &Line) -> Option<Reason> {
    let counts = [played, best].map(|line| exposed(line).len());
    let (loud, quiet) = (played.first.noise(), best.first.noise());
    let more = margin(counts[0], counts[1], if quiet.is_empty() { 1 } else { 2 })?;
    let reason = Reason::new(Flaw::WidensFrontier, 3 + 3 * more.min(6), played.first);
    (played.empties() >= FRONTIER_EMPTIES && loud.len() > quiet.len())
        .then(|| reason.counting(counts).marking(exposed(played)))
}

/// The move would be quiet in one direction, but turns frontier discs in another.
pub fn poison(played: &Line, best: &Line) -> Option<Reason> {
    let (first, loud) = (played.first, played.first.noise());
    let is_quiet = |towards| ray(first.square, towards).all(|square| !loud.contains(square));
    let more = margin(loud.len(), best.first.noise().len(), 1)?;
    let reason = Reason::new(Flaw::IsPoisoned, 10 + 3 * more.min(4), first).about(loud.min()?);
    (played.empties() >= FRONTIER_EMPTIES
        && (around(first.square.into()) & first.turned()).any(is_quiet))
    .then(|| reason.marking(loud))
}

/// The opponent's best answer turns at most one frontier disc; to the best move it turns more, and
/// leaves them a frontier longer by two.
pub fn quiet_answer(played: &Line, best: &Line) -> Option<Reason> {
    let (answer, otherwise) = (played.answer()?, best.answer()?);
    let counts = [answer, otherwise].map(|it| frontier(it.after, it.color()).len());
    margin(counts[1], counts[0], 2)?;
    let is_quiet = answer.is_quiet() && answer.noise().len() < otherwise.noise().len();
    (played.empties() >= FRONTIER_EMPTIES && is_quiet)
        .then(|| Reason::new(Flaw::AllowsQuietAnswer, 6, answer).counting(counts))
}

pub fn greed(played: &Line, best: &Line) -> Option<Reason> {
    let counts = [played, best].map(|line| line.first.turned().len());
    let more = margin(counts[0], counts[1], 2)?;
    let reason = Reason::new(Flaw::GrabsDiscs, 2 + more, played.first).counting(counts);
    (played.empties() > GREED_EMPTIES).then(|| reason.marking(played.first.turned()))
}

pub fn early_edge(played: &Line, best: &Line) -> Option<Reason> {
    let is_on_edge = |line: &Line| SquareSet::EDGES.contains(line.first.square);
    let is_corner = SquareSet::CORNERS.contains(played.first.square);
    (played.empties() > EDGE_EMPTIES && is_on_edge(played) && !is_corner && !is_on_edge(best))
        .then(|| Reason::new(Flaw::TakesEdgeEarly, 7, played.first))
}

/// In the opening, the move leaves the sixteen squares in the middle and the best does not.
pub fn centre_left(played: &Line, best: &Line) -> Option<Reason> {
    let is_inside = |line: &Line| ring(line.first.square) <= 1;
    let is_corner = SquareSet::CORNERS.contains(played.first.square);
    (played.empties() > CENTRE_EMPTIES && !is_inside(played) && !is_corner && is_inside(best))
        .then(|| Reason::new(Flaw::LeavesCentre, 5, played.first))
}
