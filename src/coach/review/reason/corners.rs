//! Corners, the squares beside them, and the diagonals that lead to them.

use super::finding::{HORIZON, Reason};
use crate::coach::review::flaw::Flaw;
use crate::coach::review::line::{Line, Step};
use crate::coach::review::shapes::{DIAGONALS, around, edge_neighbours, stable};
use crate::engine::rules::lines::{RAYS, Rays};
use crate::engine::{Position, Square, SquareSet};

/// A corner that falls later than this is not put down to the cut of its diagonal.
const DIAGONAL_PLIES: usize = 10;

fn is_corner(step: &Step) -> bool {
    SquareSet::CORNERS.contains(step.square)
}

/// The opponent takes a corner soon, or could at once and only saves it for later.
pub fn given_up(played: &Line, best: &Line) -> Option<Reason> {
    let is_conceded = |line: &Line, reply: &Step| {
        is_corner(reply) && (reply.plies <= HORIZON || line.offered().contains(reply.square))
    };
    let is_kept = |corner| !best.offered().contains(corner) && !best.goes_to(corner, !best.mover());
    let is_comparable =
        |reply: &Step| best.at(reply.plies).is_some() || played.offered().contains(reply.square);
    let lost = (played.replies().filter(|reply| is_conceded(played, reply)))
        .find(|reply| is_kept(reply.square) && is_comparable(reply))?;
    let is_lost_anyway = |reply: Step| played.goes_to(reply.square, reply.color());
    // A corner lost for want of other moves is better explained by that want, if it shows.
    let changed = played.first.turned() | played.first.square.into();
    let Rays { up, down } = RAYS[lost.square.index()];
    let is_near = up.iter().chain(&down).any(|ray| ray & changed.bits() != 0);
    let weight = if is_near || played.offered().contains(lost.square) { 40 } else { 12 };
    (best.replies().filter(|reply| is_conceded(best, reply)).all(is_lost_anyway))
        .then(|| Reason::new(Flaw::GivesUpCorner, weight, lost))
}

/// The best line soon wins a corner that the played one leaves to the opponent.
pub fn missed(played: &Line, best: &Line) -> Option<Reason> {
    let is_won =
        |step: &Step| is_corner(step) && step.color() == played.mover() && step.plies < HORIZON;
    let won = best.steps().filter(is_won).find(|it| played.goes_to(it.square, !it.color()))?;
    let lost = played.step_on(won.square)?;
    (!played.steps().any(|step| is_won(&step))).then(|| Reason::new(Flaw::MissesCorner, 30, lost))
}

/// The move puts a disc beside an empty corner, and the opponent goes on to take the corner over
/// that very disc. Where the line stops short of that, the disc must stand open to attack.
pub fn opened(played: &Line, best: &Line) -> Option<Reason> {
    let first = played.first;
    let bridges = |step: Step, corner: Square| {
        around(corner.into()) & (step.turned() & SquareSet::X_SQUARES | step.square.into())
    };
    let corners = SquareSet::CORNERS & played.start().empties();
    let is_careful = corners.into_iter().all(|it| (bridges(best.first, it) & !corners).is_empty());
    let is_exposed = |disc: Square| {
        !stable(first.after, first.color()).contains(disc)
            && (edge_neighbours(disc) & first.after.discs(first.color())).is_empty()
    };
    (corners & first.after.empties()).find_map(|corner| {
        let disc = bridges(first, corner).next()?;
        let shown = match played.step_on(corner) {
            Some(taken) => Some(taken).filter(|it| {
                let stays = |plies| played.at(plies)?.disc_at(disc).filter(|&c| c != it.color());
                it.turned().contains(disc) && (1..it.plies).all(|plies| stays(plies).is_some())
            }),
            None => (!played.end().is_over() && is_careful && is_exposed(disc)).then_some(first),
        }?;
        let is_shut =
            bridges(best.first, corner).is_empty() && !best.goes_to(corner, !best.mover());
        let reason = Reason::new(Flaw::OpensCorner, 32, shown).about(corner);
        is_shut.then(|| reason.marking(SquareSet::from(disc) | corner.into()))
    })
}

/// The opponent stands diagonally beside an empty corner, and is safe there only because every
/// disc on that diagonal is theirs. The best move cuts it, and the played one does not.
pub fn diagonal_left(played: &Line, best: &Line) -> Option<Reason> {
    let mover = played.mover();
    DIAGONALS.into_iter().find_map(|diagonal| {
        let is_held = |position: Position| (position.discs(mover) & diagonal).is_empty();
        let outposts = played.start().discs(!mover) & diagonal & SquareSet::X_SQUARES;
        let corner = (around(outposts) & SquareSet::CORNERS & played.start().empties()).next()?;
        let is_left = is_held(played.start()) && is_held(played.first.after);
        let reason = Reason::new(Flaw::LeavesDiagonal, 34, played.first).about(corner);
        let won = best.step_on(corner).filter(|it| it.plies <= DIAGONAL_PLIES)?;
        (is_left
            && !is_held(best.first.after)
            && won.color() == mover
            && !played.goes_to(corner, mover))
        .then(|| reason.marking(diagonal & played.start().discs(!mover)))
    })
}
