//! The end of the game: the last move in each region, and the count.

use std::ops::RangeInclusive;

use super::finding::{COUNTABLE, HORIZON, Reason};
use crate::coach::review::flaw::Flaw;
use crate::coach::review::line::{Line, Step};
use crate::coach::review::shapes::region;
use crate::engine::SquareSet;

/// A single square has no last move to fight for, and nobody counts out a large region.
const REGION_SIZES: RangeInclusive<usize> = 2..=6;

pub fn wipe_out(played: &Line, best: &Line) -> Option<Reason> {
    let is_fatal = |reply: &Step| reply.after.count(played.mover()) == 0;
    let reply = played.replies().find(|reply| is_fatal(reply) && reply.plies <= HORIZON)?;
    let reason = Reason::new(Flaw::LosesEveryDisc, 100, reply);
    (!best.replies().any(|other| is_fatal(&other)))
        .then(|| reason.marking_after(reply.plies, reply.square.into()))
}

/// Looks at the region that was played into, and at the one that should have been.
pub fn last_move(played: &Line, best: &Line) -> Option<Reason> {
    let last_in = |line: &Line, region: SquareSet| {
        line.steps().rfind(|step| region.contains(step.square)).filter(|_| line.end().is_over())
    };
    let regions = [played, best].map(|line| region(line.start(), line.first.square));
    regions.into_iter().filter(|it| REGION_SIZES.contains(&it.len())).find_map(|region| {
        let (last, rightful) = (last_in(played, region)?, last_in(best, region)?);
        let reason = Reason::new(Flaw::LosesLastMove, 25, last).counting([region.len(); 2]);
        (last.color() != played.mover() && rightful.color() == played.mover())
            .then(|| reason.marking(region))
    })
}

/// Few enough squares are left to play both lines out in one's head.
pub fn final_count(played: &Line, best: &Line) -> Option<Reason> {
    let counts = [played, best].map(|line| line.end().final_score()[line.mover()].into());
    let reason = Reason::new(Flaw::Miscounts, 6, played.first).counting(counts);
    let are_over = played.end().is_over() && best.end().is_over();
    (are_over && played.empties() <= COUNTABLE && counts[0] < counts[1])
        .then(|| reason.marking_after(played.plies(), played.end().discs(played.mover())))
}
