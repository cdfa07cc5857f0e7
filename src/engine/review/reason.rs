//! Puts into words what is wrong with a move.
//!
//! Each flaw is a test on a line of best play. It is named only if the line that starts with the
//! played move has it and the line that starts with the best move does not.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::Verdict;
use super::shapes::{around, chain, edge_neighbours, frontier, region};
use crate::engine::{Color, Move, Position, Square, SquareSet};

/// What happens later than this many plies into a line is not laid at the door of its first move.
const HORIZON: usize = 6;
/// A side with no more moves than this is short of them.
const FEW_MOVES: usize = 4;
/// How many more moves the best line must keep for the difference to matter.
const MORE_MOVES: usize = 3;
/// The shortest chain of frontier discs that is a wall.
const WALL_LENGTH: usize = 5;
/// A move builds a wall if it lays at least this many of its discs.
const WALL_BRICKS: usize = 3;
/// With fewer empty squares, a wall no longer starves its builder of moves.
const WALL_EMPTIES: usize = 14;
/// A single square has no last move to fight for, and nobody counts out a large region.
const REGION_SIZES: RangeInclusive<usize> = 2..=6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    MissesWin,
    LosesEveryDisc,
    GivesUpCorner(Square),
    /// The opponent gets in on this edge square, between two of the mover's discs.
    LetsWedgeIn(Square),
    /// A disc now stands beside this empty corner.
    OpensCorner(Square),
    /// The opponent ends the region on this square.
    LosesLastMove(Square),
    /// The mover's choice on their next turn, and what the best move would have kept.
    LeavesFewMoves {
        left: usize,
        possible: usize,
    },
    BuildsWall,
}

/// A flaw, and how to show it on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub flaw: Flaw,
    /// The squares to point at.
    pub squares: SquareSet,
    /// How many moves of the played line it takes for the flaw to be plain.
    pub plies: usize,
}

impl Verdict<'_> {
    /// What is wrong with a mistake, most telling first. There may be nothing to put into words.
    pub fn reasons(&self) -> Vec<Reason> {
        if self.is_mistake() { reasons(self) } else { Vec::new() }
    }
}

/// Every reason that holds.
fn reasons(verdict: &Verdict) -> Vec<Reason> {
    let played = Line::new(verdict.position, &verdict.played.line);
    let best = Line::new(verdict.position, &verdict.best.line);
    let missed_win = verdict.throws_away_win().then(|| Reason {
        flaw: Flaw::MissesWin,
        squares: verdict.best.played.square().into_iter().collect(),
        plies: 0,
    });
    let tests = [wipe_out, corner, wedge, beside_corner, last_move, few_moves, wall];
    missed_win.into_iter().chain(tests.iter().filter_map(|test| test(&played, &best))).collect()
}

fn wipe_out(played: &Line, best: &Line) -> Option<Reason> {
    let is_fatal = |reply: &Step| reply.after.count(played.mover()) == 0;
    let reply = played.replies().find(|reply| is_fatal(reply) && reply.plies <= HORIZON)?;
    (!best.replies().any(|other| is_fatal(&other)))
        .then(|| reply.shows(Flaw::LosesEveryDisc, reply.square.into()))
}

fn corner(played: &Line, best: &Line) -> Option<Reason> {
    let lost_anyway = best.offered() | best.replies().map(|reply| reply.square).collect();
    let is_comparable =
        |reply: &Step| best.covers(reply) || played.offered().contains(reply.square);
    let reply = (played.corners_conceded().filter(is_comparable))
        .find(|reply| !lost_anyway.contains(reply.square))?;
    (best.corners_conceded().next().is_none())
        .then(|| reply.shows(Flaw::GivesUpCorner(reply.square), reply.square.into()))
}

fn wedge(played: &Line, best: &Line) -> Option<Reason> {
    let reply = played.wedges().find(|reply| reply.plies <= HORIZON && best.covers(reply))?;
    let squares = edge_neighbours(reply.square) | reply.square.into();
    (best.wedges().all(|other| other.plies > HORIZON && other.square != reply.square))
        .then(|| reply.shows(Flaw::LetsWedgeIn(reply.square), squares))
}

fn beside_corner(played: &Line, best: &Line) -> Option<Reason> {
    let (corner, discs) = played.opened_corner()?;
    let squares = discs | corner.into();
    let reason = Reason { flaw: Flaw::OpensCorner(corner), squares, plies: 1 };
    best.opened_corner().is_none().then_some(reason)
}

/// Looks at the region that was played into, and at the one that should have been.
fn last_move(played: &Line, best: &Line) -> Option<Reason> {
    let regions = [played, best].map(|line| Some(region(line.start, line.steps.first()?.square)));
    regions.into_iter().flatten().find_map(|region| {
        let (last, rightful) = (played.last_in(region)?, best.last_in(region)?);
        let is_lost = last.color != played.mover() && rightful.color == played.mover();
        (is_lost && REGION_SIZES.contains(&region.len()))
            .then(|| last.shows(Flaw::LosesLastMove(last.square), region))
    })
}

fn few_moves(played: &Line, best: &Line) -> Option<Reason> {
    let squares = played.next_choice?;
    let (left, possible) = (squares.len(), best.next_choice?.len());
    let reason = Reason { flaw: Flaw::LeavesFewMoves { left, possible }, squares, plies: 2 };
    (left <= FEW_MOVES && possible > FEW_MOVES && possible >= left + MORE_MOVES).then_some(reason)
}

fn wall(played: &Line, best: &Line) -> Option<Reason> {
    let exposed = |line: &Line| Some(frontier(line.steps.first()?.after, line.mover()).len());
    let reason = Reason { flaw: Flaw::BuildsWall, squares: played.wall()?, plies: 1 };
    (best.wall().is_none() && exposed(played)? > exposed(best)?).then_some(reason)
}

/// A disc placed in a line.
#[derive(Clone, Copy)]
struct Step {
    /// The length of the line up to and including this move.
    plies: usize,
    color: Color,
    square: Square,
    after: Position,
}

impl Step {
    fn shows(self, flaw: Flaw, squares: SquareSet) -> Reason {
        Reason { flaw, squares, plies: self.plies }
    }
}

/// A move and the best play that follows it.
struct Line {
    start: Position,
    steps: Vec<Step>,
    /// The mover's legal moves after the reply, if the line gets that far.
    next_choice: Option<SquareSet>,
}

impl Line {
    fn new(start: Position, moves: &[Move]) -> Line {
        let mut line = Line { start, steps: Vec::new(), next_choice: None };
        let mut position = start;
        for (plies, &played) in (1..).zip(moves) {
            let color = position.to_move();
            position = position.play(played).expect("the engine's lines are legal");
            if let Move::Place(square) = played {
                line.steps.push(Step { plies, color, square, after: position });
            }
            if plies == 2 {
                line.next_choice = Some(position.legal_moves());
            }
        }
        line
    }

    fn mover(&self) -> Color {
        self.start.to_move()
    }

    /// Whether the line is known as far as `step` of another, so that the two can be compared.
    fn covers(&self, step: &Step) -> bool {
        self.steps.last().is_some_and(|last| last.plies >= step.plies || last.after.is_over())
    }

    /// Where the opponent may answer the first move.
    fn offered(&self) -> SquareSet {
        self.steps.first().map_or(SquareSet::EMPTY, |first| first.after.legal_moves())
    }

    /// The opponent's moves.
    fn replies(&self) -> impl Iterator<Item = Step> {
        self.steps.iter().copied().filter(|step| step.color != self.mover())
    }

    /// The corners that the opponent takes soon, or could take at once and only saves for later.
    fn corners_conceded(&self) -> impl Iterator<Item = Step> {
        let offered = self.offered();
        (self.replies().filter(|reply| SquareSet::CORNERS.contains(reply.square)))
            .filter(move |reply| reply.plies <= HORIZON || offered.contains(reply.square))
    }

    fn wedges(&self) -> impl Iterator<Item = Step> {
        self.replies().filter(|reply| {
            (edge_neighbours(reply.square) & reply.after.discs(self.mover())).len() == 2
        })
    }

    /// The discs that the first move places and turns.
    fn gains(&self) -> Option<(Step, SquareSet)> {
        let first = *self.steps.first()?;
        Some((first, self.start.flips(first.square) | first.square.into()))
    }

    /// An empty corner beside which the first move plays, or turns the diagonal neighbour.
    fn opened_corner(&self) -> Option<(Square, SquareSet)> {
        let (first, gains) = self.gains()?;
        let risky = gains & SquareSet::X_SQUARES | first.square.into();
        (SquareSet::CORNERS & first.after.empties())
            .map(|corner| (corner, around(corner.into()) & risky))
            .find(|(_, discs)| !discs.is_empty())
    }

    /// The move that ends `region`, in a line that runs to the end of the game.
    fn last_in(&self, region: SquareSet) -> Option<Step> {
        self.steps.last().filter(|last| last.after.is_over())?;
        self.steps.iter().copied().rfind(|step| region.contains(step.square))
    }

    /// A long chain of frontier discs, much of it laid by the first move.
    fn wall(&self) -> Option<SquareSet> {
        let (first, gains) = self.gains().filter(|_| self.start.empties().len() >= WALL_EMPTIES)?;
        let exposed = frontier(first.after, self.mover());
        (gains.map(|disc| chain(exposed, disc)))
            .find(|&wall| wall.len() >= WALL_LENGTH && (wall & gains).len() >= WALL_BRICKS)
    }
}
