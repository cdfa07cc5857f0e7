//! The rules and a solver, written as plainly as can be, to hold the fast code against.

use crate::engine::{Move, Position, Square, SquareSet};

const DIRECTIONS: [(i8, i8); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

pub fn flips(position: Position, square: Square) -> SquareSet {
    let mover = position.to_move();
    let mut turned = Vec::new();
    for (columns, rows) in DIRECTIONS {
        let mut run = Vec::new();
        let mut next = square.offset(columns, rows);
        while let Some(at) = next.filter(|&at| position.disc_at(at) == Some(!mover)) {
            run.push(at);
            next = at.offset(columns, rows);
        }
        let is_enclosed = next.is_some_and(|at| position.disc_at(at) == Some(mover));
        if is_enclosed && position.disc_at(square).is_none() {
            turned.extend(run);
        }
    }
    turned.into_iter().collect()
}

pub fn moves(position: Position) -> SquareSet {
    Square::all().filter(|&square| !flips(position, square).is_empty()).collect()
}

/// The final lead of the side to move, with perfect play.
pub fn lead(position: Position) -> i32 {
    lead_between(position, -64, 64)
}

fn lead_between(position: Position, mut alpha: i32, beta: i32) -> i32 {
    if position.is_over() {
        let (discs, mover) = (position.final_score(), position.to_move());
        return i32::from(discs[mover]) - i32::from(discs[!mover]);
    }
    let pass = position.must_pass().then_some(Move::Pass);
    for played in position.legal_moves().map(Move::Place).chain(pass) {
        alpha = alpha.max(-lead_between(position.play(played).unwrap(), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
