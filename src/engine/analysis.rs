//! What the coach asks of the engine: the values of moves, with their best lines.

use nanoserde::{DeRon, SerRon};

use super::job::{Brain, Listener};
use super::score::DISC;
use super::{Move, Position, Score};

/// How far to look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum Depth {
    /// So many discs ahead, selectively. Exact if that reaches the end of the game.
    Plies(u8),
    /// To the end of the game.
    Exact,
}

/// What a move leads to.
#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct MoveValue {
    pub played: Move,
    /// For the side that plays the move.
    pub score: Score,
    pub is_exact: bool,
    /// Best play, starting with `played` and with passes. An exact line runs to the end.
    pub line: Vec<Move>,
}

/// Each of these returns `None` if it is cancelled or the game is over, and reports nothing.
impl Brain {
    /// Every legal move, best first; a forced pass counts as the only move.
    pub fn value_moves(
        &mut self,
        position: Position,
        depth: Depth,
        listener: &dyn Listener,
    ) -> Option<Vec<MoveValue>> {
        let mut values = choices(position)
            .map(|played| self.value_move(position, played, depth, listener))
            .collect::<Option<Vec<_>>>()?;
        values.sort_by_key(|value| -value.score);
        (!values.is_empty()).then_some(values)
    }

    /// The best move alone, which is several times cheaper than valuing all.
    pub fn best_move(
        &mut self,
        position: Position,
        depth: Depth,
        listener: &dyn Listener,
    ) -> Option<MoveValue> {
        self.value_moves(position, depth, listener)?.into_iter().next()
    }

    /// One move; `None` also if it is illegal.
    pub fn value_move(
        &mut self,
        position: Position,
        played: Move,
        depth: Depth,
        listener: &dyn Listener,
    ) -> Option<MoveValue> {
        let empties = position.empties().len() as u8;
        let plies = match depth {
            Depth::Plies(plies) if plies < empties => plies.clamp(1, 4),
            _ => empties,
        };
        let after = position.play(played).ok()?;
        let left = plies - u8::from(played != Move::Pass);
        let (score, mut line) = search(after, left, -65, 65);
        line.push(played);
        line.reverse();
        let score = Score::from_steps(-score * DISC);
        let value = MoveValue { played, score, is_exact: plies == empties, line };
        (!listener.is_cancelled()).then_some(value)
    }
}

fn choices(position: Position) -> impl Iterator<Item = Move> {
    position.legal_moves().map(Move::Place).chain(position.must_pass().then_some(Move::Pass))
}

fn search(position: Position, plies: u8, mut alpha: i32, beta: i32) -> (i32, Vec<Move>) {
    let side = position.to_move();
    if position.is_over() {
        let score = position.final_score();
        return (i32::from(score[side]) - i32::from(score[!side]), Vec::new());
    }
    if plies == 0 {
        let mobility = |color| position.with_to_move(color).legal_moves().len() as i32;
        return (mobility(side) - mobility(!side), Vec::new());
    }
    let mut children: Vec<_> = choices(position)
        .filter_map(|played| Some((played, position.play(played).ok()?)))
        .collect();
    children.sort_by_key(|(_, after)| after.legal_moves().len());
    let mut best = (-65, Vec::new());
    for (played, after) in children {
        let (score, mut line) =
            search(after, plies - u8::from(played != Move::Pass), -beta, -alpha);
        if -score > best.0 {
            line.push(played);
            best = (-score, line);
            alpha = alpha.max(-score);
        }
        if alpha >= beta {
            break;
        }
    }
    best
}
