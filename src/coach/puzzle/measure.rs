//! How the course finds a move: by counting one thing after each.

use crate::coach::review::Idea;
use crate::coach::review::shapes::{
    DIAGONALS, around, beside_empty_corners, edge_neighbours, frontier, moves_of, quiet_moves,
    region, stable, unbalanced_edges,
};
use crate::engine::{Move, Position, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    OwnCorners,
    OpenCorners,
    DiscsBesideCorners,
    FrontierDiscs,
    Replies,
    StableEdgeDiscs,
    /// The squares on which the opponent can wedge in at once.
    Gaps,
    /// The mover's discs diagonally beside the corner at the gap of an unbalanced edge.
    Attackers,
    /// The squares that both sides could play, and that are still empty.
    SharedSquares,
    QuietReplies,
    TurnedOutside,
    /// The mover's discs on a long diagonal that the opponent controlled.
    CuttingDiscs,
    Region,
    /// The mover's discs when the last few squares have been played out.
    FinalDiscs,
}

use Measure::*;

const MEASURES: [(Measure, &str, Idea); 14] = [
    (OwnCorners, "own-corners", Idea::Corners),
    (OpenCorners, "open-corners", Idea::Corners),
    (DiscsBesideCorners, "beside", Idea::BesideCorners),
    (FrontierDiscs, "frontier", Idea::Frontier),
    (Replies, "replies", Idea::Mobility),
    (StableEdgeDiscs, "stable", Idea::Stability),
    (Gaps, "gaps", Idea::Edges),
    (Attackers, "attack", Idea::Edges),
    (SharedSquares, "shared", Idea::Tempo),
    (QuietReplies, "quiet-replies", Idea::Access),
    (TurnedOutside, "poison", Idea::Access),
    (CuttingDiscs, "diagonal", Idea::Diagonals),
    (Region, "region", Idea::Parity),
    (FinalDiscs, "final", Idea::Counting),
];

impl Measure {
    pub fn from_id(id: &str) -> Option<Measure> {
        MEASURES.into_iter().find(|entry| entry.1 == id).map(|entry| entry.0)
    }

    /// Its name in the keys of texts, and in the course's file.
    pub fn id(self) -> &'static str {
        MEASURES[self as usize].1
    }

    pub fn idea(self) -> Idea {
        MEASURES[self as usize].2
    }

    /// The moves to play, from the one to `square` on, before there is something to count.
    pub fn line(self, position: Position, square: Square) -> Vec<Move> {
        let mut line = vec![square.into()];
        if self == FinalDiscs {
            line.extend(count_out(after(position, &line)).1);
        }
        line
    }

    /// What is counted for the legal move to `square`.
    pub fn squares(self, position: Position, square: Square) -> SquareSet {
        let (mover, at) = (position.to_move(), after(position, &self.line(position, square)));
        let (own, replies) = (at.discs(mover), moves_of(at, !mover));
        match self {
            OwnCorners => own & SquareSet::CORNERS,
            OpenCorners => replies & SquareSet::CORNERS,
            DiscsBesideCorners => own & beside_empty_corners(at),
            FrontierDiscs => frontier(at, mover),
            Replies => replies,
            StableEdgeDiscs => stable(at, mover) & SquareSet::EDGES,
            Gaps => replies.filter(|&gap| (edge_neighbours(gap) & own).len() == 2).collect(),
            Attackers => {
                let gaps = unbalanced_edges(position, !mover).map(|(_, gap)| gap).collect();
                own & around(gaps) & SquareSet::X_SQUARES
            }
            SharedSquares => position.legal_moves() & moves_of(position, !mover) & at.empties(),
            QuietReplies => quiet_moves(at, !mover),
            TurnedOutside => position.flips(square) & frontier(at, mover),
            CuttingDiscs => {
                let held =
                    DIAGONALS.into_iter().filter(|&it| (position.discs(mover) & it).is_empty());
                own & held.flatten().collect()
            }
            Region => region(position, square),
            FinalDiscs => own,
        }
    }

    /// The moves that do what an exercise with this measure asks for.
    #[cfg(test)]
    pub fn answers(self, position: Position) -> SquareSet {
        let merit = |square| {
            let count = self.squares(position, square).len() as i32;
            match self {
                OwnCorners | Attackers | CuttingDiscs => count.min(1),
                StableEdgeDiscs => count,
                Region => count % 2,
                FinalDiscs => {
                    let end = after(position, &self.line(position, square));
                    (end.leader() == Some(position.to_move())).into()
                }
                _ => -count,
            }
        };
        let most = position.legal_moves().map(merit).max();
        position.legal_moves().filter(|&square| Some(merit(square)) == most).collect()
    }
}

fn after(position: Position, line: &[Move]) -> Position {
    line.iter().fold(position, |at, &played| at.play(played).expect("the moves are legal"))
}

/// The final lead of the side to move, and best play. Only for a handful of empty squares.
fn count_out(position: Position) -> (i8, Vec<Move>) {
    let try_out = |played| {
        let (lead, rest) = count_out(after(position, &[played]));
        (-lead, [vec![played], rest].concat())
    };
    let best = position.choices().map(try_out).max_by_key(|(lead, _)| *lead);
    best.unwrap_or_else(|| (position.final_lead(position.to_move()), Vec::new()))
}
