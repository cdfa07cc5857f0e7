//! Edges, and the discs that can no longer be turned.

use super::finding::{COUNTABLE, HORIZON, Reason, count, margin};
use crate::coach::review::flaw::Flaw;
use crate::coach::review::line::{Line, Step};
use crate::coach::review::shapes::{SIDES, around, edge_neighbours, stable, unbalanced_edges};
use crate::engine::{Color, Position, SquareSet};

const WEDGE_PLIES: usize = 4;
/// The least by which the lead in stable discs must differ, and by which one side's must.
const STABLE_LEAD: i32 = 5;
const STABLE_DISCS: usize = 3;
/// And by which the mover's share of an edge must.
const EDGE_DISCS: usize = 3;

/// The opponent plays on an edge between two of the mover's discs.
pub fn wedge(played: &Line, best: &Line) -> Option<Reason> {
    let is_wedge = |reply: &Step| {
        (edge_neighbours(reply.square) & reply.after.discs(played.mover())).len() == 2
    };
    let wedge = played.replies().find(is_wedge).filter(|reply| reply.plies <= WEDGE_PLIES)?;
    best.at(wedge.plies)?;
    let squares = edge_neighbours(wedge.square) | wedge.square.into();
    (best.replies().filter(is_wedge).all(|it| it.plies > HORIZON && it.square != wedge.square))
        .then(|| Reason::new(Flaw::LetsWedgeIn, 24, wedge).marking(squares))
}

/// The mover is left with an unbalanced edge, and the opponent goes on to turn all five discs.
pub fn unbalanced_edge_lost(played: &Line, best: &Line) -> Option<Reason> {
    let mover = played.mover();
    unbalanced_edges(played.first.after, mover).find_map(|(discs, gap)| {
        let takes_all = |reply: &Step| reply.after.discs(!mover) & discs == discs;
        let capture = played.replies().find(takes_all)?;
        best.at(capture.plies)?;
        let reason = Reason::new(Flaw::LosesUnbalancedEdge, 42, capture).about(gap);
        (!best.replies().any(|reply| takes_all(&reply))).then(|| reason.marking(discs))
    })
}

/// The opponent has an unbalanced edge, which the best line attacks from beside its gap.
pub fn unbalanced_edge_spared(played: &Line, best: &Line) -> Option<Reason> {
    let mover = played.mover();
    unbalanced_edges(played.start(), !mover).find_map(|(discs, gap)| {
        let outpost = (around(gap.into()) & SquareSet::X_SQUARES).next()?;
        let attack = best.step_on(outpost).filter(|it| it.color() == mover && it.plies <= 3)?;
        let stands = unbalanced_edges(attack.before, !mover).any(|(same, _)| same == discs);
        let reason = Reason::new(Flaw::SparesUnbalancedEdge, 26, played.first).about(outpost);
        (stands && !played.goes_to(outpost, mover)).then(|| reason.marking(discs | outpost.into()))
    })
}

/// When the game is over, the opponent has much more of one edge than after the best move.
pub fn edge_lost(played: &Line, best: &Line) -> Option<Reason> {
    let lost = |side: SquareSet| {
        let counts = [played, best].map(|line| (line.end().discs(line.mover()) & side).len());
        let last = played
            .steps()
            .rfind(|step| side.contains(step.square) || !(step.turned() & side).is_empty())?;
        let gap = margin(counts[1], counts[0], EDGE_DISCS)?;
        let reason = Reason::new(Flaw::LosesEdge, gap + 1, last).counting(counts);
        Some(reason.marking_after(last.plies, side))
    };
    let are_over = played.end().is_over() && best.end().is_over();
    SIDES.into_iter().filter_map(lost).max_by_key(|reason| reason.weight).filter(|_| are_over)
}

/// The opponent soon has many more stable discs than in the best line.
pub fn stable_discs(played: &Line, best: &Line) -> Option<Reason> {
    let mover = played.mover();
    if played.start().empties().len() <= COUNTABLE {
        return None;
    }
    let lead = |at: Position, color: Color| count(stable(at, color)) - count(stable(at, !color));
    [2, 4, HORIZON].into_iter().find_map(|plies| {
        let (worse, better) = (played.at(plies)?, best.at(plies)?);
        let counts = [worse, better].map(|position| stable(position, !mover).len());
        let more = margin(counts[0], counts[1], STABLE_DISCS)?;
        let reason = Reason::new(Flaw::LosesStableDiscs, 2 * more.min(12), played.first);
        (lead(better, mover) - lead(worse, mover) >= STABLE_LEAD).then(|| {
            reason.counting(counts).marking_after(plies.min(played.plies()), stable(worse, !mover))
        })
    })
}
