//! What the coach asks of the engine: the values of moves, with their best lines.

use nanoserde::{DeRon, SerRon};

use super::job::{Brain, Listener};
use super::search::Horizon;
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
        if position.must_pass() {
            return self.value_move(position, Move::Pass, depth, listener);
        }
        let horizon = depth.horizon(position);
        let search = self.search();
        let choice = search.choose(position.board(), horizon, &mut |_| listener.is_cancelled());
        let choice = choice.filter(|choice| choice.is_complete)?;
        self.with_line(position, choice.square.into(), choice.score, horizon, listener)
    }

    /// One move; `None` also if it is illegal.
    pub fn value_move(
        &mut self,
        position: Position,
        played: Move,
        depth: Depth,
        listener: &dyn Listener,
    ) -> Option<MoveValue> {
        let horizon = depth.horizon(position);
        let (after, rest) = (position.play(played).ok()?, horizon_after(horizon, played));
        let score =
            -self.search().appraise(after.board(), rest, &mut || listener.is_cancelled())?;
        self.with_line(position, played, score, horizon, listener)
    }

    /// Follows best play after `played`, which scores `score` steps, up to the horizon.
    fn with_line(
        &mut self,
        mut position: Position,
        played: Move,
        mut score: i32,
        mut horizon: Horizon,
        listener: &dyn Listener,
    ) -> Option<MoveValue> {
        let is_exact = horizon.depth as usize >= position.empties().len();
        let mut value =
            MoveValue { played, score: Score::from_steps(score), is_exact, line: Vec::new() };
        let mut next = played;
        loop {
            value.line.push(next);
            (position, score, horizon) =
                (position.play(next).ok()?, -score, horizon_after(horizon, next));
            if position.is_over() || horizon.depth == 0 {
                return (!listener.is_cancelled()).then_some(value);
            }
            next = if position.must_pass() {
                Move::Pass
            } else {
                let should_stop = &mut || listener.is_cancelled();
                self.search().move_scoring(position.board(), score, horizon, should_stop)?.into()
            };
        }
    }
}

impl Depth {
    fn horizon(self, position: Position) -> Horizon {
        match self {
            Depth::Plies(plies) if usize::from(plies) < position.empties().len() => {
                Horizon::selective(plies.max(1).into())
            }
            _ => Horizon::EXACT,
        }
    }
}

fn horizon_after(horizon: Horizon, played: Move) -> Horizon {
    if played == Move::Pass { horizon } else { horizon.nearer() }
}

fn choices(position: Position) -> impl Iterator<Item = Move> {
    position.legal_moves().map(Move::Place).chain(position.must_pass().then_some(Move::Pass))
}
