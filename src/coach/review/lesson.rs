//! The one thing for a player to take from a whole game, and what in the game shows it.

use super::flaw::Idea;
use super::odds::Odds;
use super::shapes::{beside_empty_corners, moves_of};
use super::verdict::Verdict;
use crate::engine::{Color, Position, Square, SquareSet};

/// With more empty squares than these, it is too soon to want discs, or an edge.
const GREED_EMPTIES: usize = 20;
const EDGE_EMPTIES: usize = 28;
/// With so few, a win can be counted out.
const COUNTING_EMPTIES: usize = 14;
/// A lead in discs that looks like winning, and so few moves that they are no choice.
const FALSE_LEAD: usize = 4;
const FEW_MOVES: usize = 3;
/// With fewer empty squares, everybody is short of moves.
const CHOICE_EMPTIES: usize = 10;
/// A habit takes so many moves that show it, beyond those that show the opposite.
const LEAST_MOVES: usize = 2;
/// A lost disc weighs as this much of a lost game, so that a habit shows when all is lost too.
const DISC_WEIGHT: f32 = 0.01;
/// How much an idea's mistakes weigh beside those of a habit, which is easier to mend.
const IDEA_WEIGHT: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Turns many discs early, and leads by the count.
    Greed,
    EarlyEdges,
    /// Leaves edge squares alone when they are best.
    ShunsEdges,
    /// Plays beside empty corners.
    RisksCorners,
    /// Leaves the squares beside corners alone when they are best.
    FearsCorners,
    /// Lets a win go in the last few moves.
    Miscounts,
    /// No habit, but mistakes against one idea.
    Neglects(Idea),
}

/// What both sides had at one of the pupil's turns, the pupil's first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub ply: usize,
    pub counts: [usize; 2],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub fault: Fault,
    /// The plies of the moves that show it.
    pub plies: Vec<usize>,
    /// The pupil's largest early lead in discs, just after a move, if it was a clear one.
    pub peak: Option<Count>,
    /// Where the pupil was shortest of moves after that, if they were short.
    pub pinch: Option<Count>,
}

impl Fault {
    const HABITS: [Fault; 5] = [
        Fault::Greed,
        Fault::EarlyEdges,
        Fault::ShunsEdges,
        Fault::RisksCorners,
        Fault::FearsCorners,
    ];

    /// Its name in the keys of texts.
    pub fn id(self) -> &'static str {
        match self {
            Fault::Greed => "greed",
            Fault::EarlyEdges => "early-edges",
            Fault::ShunsEdges => "shuns-edges",
            Fault::RisksCorners => "risks-corners",
            Fault::FearsCorners => "fears-corners",
            Fault::Miscounts => "miscounts",
            Fault::Neglects(idea) => idea.id(),
        }
    }

    /// How much a move is to the taste of a habit.
    fn appeal(self, position: Position, square: Square) -> i32 {
        let empties = position.empties().len();
        let is_in = |squares: SquareSet| i32::from(squares.contains(square));
        let edges = SquareSet::EDGES & !SquareSet::CORNERS;
        match self {
            Fault::Greed if empties > GREED_EMPTIES => position.flips(square).len() as i32,
            Fault::EarlyEdges if empties > EDGE_EMPTIES => is_in(edges),
            Fault::ShunsEdges if empties > CHOICE_EMPTIES => -is_in(edges),
            Fault::RisksCorners if empties > CHOICE_EMPTIES => {
                is_in(beside_empty_corners(position))
            }
            Fault::FearsCorners if empties > CHOICE_EMPTIES => -is_in(SquareSet::BESIDE_CORNERS),
            _ => 0,
        }
    }

    /// 1 if the move shows the habit and the best one does not, and -1 the other way round.
    fn sign(self, verdict: &Verdict) -> i32 {
        // "Stay in the middle" would not have led to these.
        let is_outlying = |square| (SquareSet::CORNERS | SquareSet::X_SQUARES).contains(square);
        if self == Fault::EarlyEdges && verdict.best.played.square().is_some_and(is_outlying) {
            return 0;
        }
        let appeal =
            |square: Option<Square>| square.map_or(0, |it| self.appeal(verdict.position, it));
        (appeal(verdict.played.played.square()) - appeal(verdict.best.played.square())).signum()
    }
}

impl Lesson {
    /// From one side's verdicts with their plies. `None` if no mistake of theirs has a name.
    pub(super) fn of(
        own: &[(usize, Verdict)],
        odds: Odds,
        turning_point: Option<usize>,
    ) -> Option<Lesson> {
        let (peak, pupil) = (peak(own), own.first()?.1.mover());
        let pinch = pinch(own, pupil, peak.map_or(0, |peak| peak.ply));
        let lesson = |fault, plies| Lesson { fault, plies, peak, pinch };
        let is_miscount = |(ply, verdict): &&(usize, Verdict)| {
            let is_late = verdict.position.empties().len() <= COUNTING_EMPTIES;
            Some(*ply) == turning_point && verdict.throws_away_win() && is_late
        };
        if let Some((ply, _)) = own.iter().find(is_miscount) {
            return Some(lesson(Fault::Miscounts, vec![*ply]));
        }

        let weight =
            |verdict: &Verdict| odds.lost_by(verdict) + DISC_WEIGHT * verdict.cost() as f32;
        let slips: Vec<_> = own.iter().filter(|(_, verdict)| verdict.is_mistake()).collect();
        let habits = Fault::HABITS.into_iter().filter_map(|fault| {
            let signs = || slips.iter().map(|(ply, it)| (*ply, fault.sign(it), weight(it)));
            let is_habit = signs().map(|(_, sign, _)| sign).sum::<i32>() >= LEAST_MOVES as i32;
            let plies = signs().filter(|(_, sign, _)| *sign > 0).map(|(ply, ..)| ply).collect();
            let harm = signs().map(|(_, sign, weight)| sign as f32 * weight).sum();
            (is_habit && (fault != Fault::Greed || peak.is_some())).then_some((harm, fault, plies))
        });
        let ideas: Vec<_> = slips.iter().map(|(_, it)| Some(it.reason()?.flaw.idea())).collect();
        let neglected =
            Idea::ALL.into_iter().filter(|&idea| ideas.contains(&Some(idea))).map(|idea| {
                let against = || slips.iter().zip(&ideas).filter(|(_, it)| **it == Some(idea));
                let harm: f32 = against().map(|((_, verdict), _)| weight(verdict)).sum();
                (
                    IDEA_WEIGHT * harm,
                    Fault::Neglects(idea),
                    against().map(|(slip, _)| slip.0).collect(),
                )
            });
        let (_, fault, plies) = habits.chain(neglected).max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(lesson(fault, plies))
    }

    /// Whose chapter teaches it.
    pub fn idea(&self) -> Idea {
        match self.fault {
            Fault::Greed if self.pinch.is_some() => Idea::Mobility,
            Fault::Greed => Idea::Frontier,
            Fault::EarlyEdges | Fault::ShunsEdges => Idea::Edges,
            Fault::RisksCorners | Fault::FearsCorners => Idea::BesideCorners,
            Fault::Miscounts => Idea::Counting,
            Fault::Neglects(idea) => idea,
        }
    }
}

fn peak(own: &[(usize, Verdict)]) -> Option<Count> {
    let early = own.iter().filter(|(_, it)| it.position.empties().len() > GREED_EMPTIES);
    let counts = early.filter_map(|(ply, verdict)| {
        let (after, pupil) = (verdict.position.play(verdict.played.played).ok()?, verdict.mover());
        let counts = [pupil, !pupil].map(|color| after.count(color).into());
        Some(Count { ply: *ply, counts }).filter(|_| counts[0] >= counts[1] + FALSE_LEAD)
    });
    counts.max_by_key(|it| it.counts[0] - it.counts[1])
}

fn pinch(own: &[(usize, Verdict)], pupil: Color, after: usize) -> Option<Count> {
    let later =
        own.iter().filter(|(ply, it)| *ply > after && it.position.empties().len() > CHOICE_EMPTIES);
    let counts = later.map(|(ply, verdict)| Count {
        ply: *ply,
        counts: [pupil, !pupil].map(|it| moves_of(verdict.position, it).len()),
    });
    let is_short =
        |it: &Count| it.counts[0] <= FEW_MOVES && it.counts[1] >= 2 * it.counts[0].max(2);
    counts.filter(is_short).min_by_key(|it| it.counts[0])
}
