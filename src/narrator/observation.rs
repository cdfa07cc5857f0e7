//! What an opponent may notice about the position when it has been silent for a while.

use std::mem::discriminant;

use crate::engine::{Color, Position, Square, SquareSet};

/// A lead in discs, or in discs on the edge, that is worth a word.
const CLEAR_LEAD: usize = 4;
const FEW_MOVES: usize = 4;
const MANY_MOVES: usize = 9;
/// With more squares empty than this, it is no news that the corners are.
const EARLY: usize = 46;
/// With no more than this, the end is near.
const LATE: usize = 11;

/// Every count is two or more, so the lines need no singular.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Observation {
    /// The person has just played beside an empty corner.
    RiskyMove,
    /// They have just turned a single disc.
    QuietMove,
    NobodyOnEdge,
    /// The person has so many.
    FewMoves(usize),
    ManyMoves(usize),
    /// The discs of the computer and of the person, of which one has clearly more.
    Discs {
        mine: usize,
        yours: usize,
    },
    /// The same on the edge.
    Edges {
        mine: usize,
        yours: usize,
    },
    CornersFree,
    EmptySquares(usize),
    LastSquares,
}

impl Observation {
    /// Whether both would be said with the same lines.
    pub fn is_like(self, other: Observation) -> bool {
        let is_mine = |observation| match observation {
            Observation::Discs { mine, yours } | Observation::Edges { mine, yours } => mine > yours,
            _ => false,
        };
        discriminant(&self) == discriminant(&other) && is_mine(self) == is_mine(other)
    }

    /// What is true of the person's move, which led to `position`.
    pub fn of_move(square: Square, turned: SquareSet, position: Position) -> Vec<Observation> {
        let risky = corner_beside(square, position).map(|_| Observation::RiskyMove);
        risky.into_iter().chain((turned.len() == 1).then_some(Observation::QuietMove)).collect()
    }

    /// What is true while the person is to move, the least common first.
    pub fn of_position(position: Position) -> Vec<Observation> {
        let (empties, moves) = (position.empties(), position.legal_moves().len());
        let among = |squares: SquareSet| {
            let count = |color: Color| (position.discs(color) & squares).len();
            (count(!position.to_move()), count(position.to_move()))
        };
        let ((mine, yours), edges) = (among(!empties), among(SquareSet::EDGES));
        let is_clear = mine.abs_diff(yours) >= CLEAR_LEAD && mine.min(yours) > 1;
        let has_corners = among(SquareSet::CORNERS) != (0, 0);
        let all = [
            (Observation::NobodyOnEdge, edges == (0, 0)),
            (Observation::FewMoves(moves), (2..=FEW_MOVES).contains(&moves)),
            (
                Observation::Edges { mine: edges.0, yours: edges.1 },
                edges.0.abs_diff(edges.1) >= CLEAR_LEAD,
            ),
            (Observation::Discs { mine, yours }, is_clear),
            (Observation::ManyMoves(moves), moves >= MANY_MOVES),
            (Observation::CornersFree, !has_corners && empties.len() <= EARLY),
            (Observation::EmptySquares(empties.len()), empties.len() > LATE),
            (Observation::LastSquares, (2..=LATE).contains(&empties.len())),
        ];
        all.into_iter().filter_map(|(it, is_true)| (is_true && moves > 0).then_some(it)).collect()
    }
}

/// The empty corner that `square` touches, if any.
pub fn corner_beside(square: Square, position: Position) -> Option<Square> {
    (SquareSet::CORNERS & position.empties()).find(|corner| {
        corner.column().abs_diff(square.column()).max(corner.row().abs_diff(square.row())) == 1
    })
}
