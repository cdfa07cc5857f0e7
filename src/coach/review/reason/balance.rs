//! Whether a move gets something in return for its flaws. Strong players give up corners and moves
//! all the time, and a flaw that is a fair price explains nothing.

use super::finding::{ENDGAME, count};
use crate::coach::review::line::Line;
use crate::coach::review::shapes::{
    around, beside_empty_corners, frontier, moves_of, quiet_moves, stable,
};
use crate::engine::{Color, Position, SquareSet};

/// No line is weighed further than this.
const PLIES: usize = 14;
/// In an endgame, only so many of the last of those count: it is what the moves lead to that tells.
const ENDGAME_PLIES: usize = 5;
/// The played line is repaid if it is worth so much more than the best.
const RETURN: f32 = 0.45;

type Asset = fn(Position, Color) -> SquareSet;

/// What a side has, and what each square of that is worth in the middle game and in the endgame.
/// The weights are a logistic regression of which line is better, on games between our levels.
const ASSETS: [(Asset, [f32; 2]); 9] = [
    (moves_of, [0.14, 0.46]),
    (quiet_moves, [0.33, 0.42]),
    (frontier, [-0.46, -0.18]),
    (|at, color| around(at.discs(!color)) & at.empties(), [0.21, -0.29]),
    (stable, [0.30, 0.25]),
    (|at, color| at.discs(color) & SquareSet::CORNERS, [1.13, 0.03]),
    (|at, color| moves_of(at, color) & SquareSet::CORNERS, [1.40, 0.30]),
    (|at, color| at.discs(color) & beside_empty_corners(at), [-0.15, 0.0]),
    (|at, color| at.discs(color) & SquareSet::EDGES, [0.21, -0.08]),
];

pub fn is_repaid(played: &Line, best: &Line) -> bool {
    let is_endgame = played.empties() <= ENDGAME;
    let last = PLIES.min(played.plies()).min(best.plies());
    let first = if is_endgame { last.saturating_sub(ENDGAME_PLIES) } else { 0 };
    let worth = |line: &Line| {
        let (mover, positions) = (line.mover(), (first + 1..=last).filter_map(|it| line.at(it)));
        let leads = positions.flat_map(|at| {
            ASSETS.map(|(asset, weights)| {
                let lead = count(asset(at, mover)) - count(asset(at, !mover));
                lead as f32 * weights[usize::from(is_endgame)]
            })
        });
        leads.sum::<f32>() / (last - first) as f32
    };
    worth(played) > worth(best) + RETURN
}
