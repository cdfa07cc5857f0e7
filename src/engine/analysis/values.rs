//! What the coach and analysis programs ask of the engine: the values of moves, with their best lines.

pub use super::question::{Depth, MoveValue};
use super::report::{Listener, Unattended};
use crate::engine::brain::Brain;
use crate::engine::search::{Horizon, Known, Ranking};
use crate::engine::{Move, Position, Score};

/// The best moves as one depth sees them, best first.
pub struct Standings {
    pub horizon: Horizon,
    /// Each with whether its score was known, not searched for.
    pub moves: Vec<(MoveValue, bool)>,
    /// The brain's count so far.
    pub nodes: u64,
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
        let mut values = (position.choices())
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
        let (after, rest) = (position.play(played).ok()?, horizon.after(played));
        let score =
            -self.search().appraise(after.board(), rest, &mut || listener.is_cancelled())?;
        self.with_line(position, played, score, horizon, listener)
    }

    /// Ranks the moves ever more deeply, and after each depth tells `hear` the best `count`.
    /// Unlike the others, it gets through its first depth even if it is cancelled.
    pub fn rank_moves(
        &mut self,
        position: Position,
        known: &[Known],
        count: usize,
        goal: Depth,
        listener: &dyn Listener,
        mut hear: impl FnMut(Standings),
    ) -> Option<()> {
        let mut ranking = Ranking::new(position, known, count);
        for (stage, horizon) in ranking.stages(goal.horizon(position)).into_iter().enumerate() {
            let listener = if stage == 0 { &Unattended } else { listener };
            ranking.deepen(self.search(), horizon, &mut || listener.is_cancelled())?;
            let mut moves = Vec::new();
            for leader in ranking.leaders() {
                let reach = if leader.is_known { Horizon::selective(1) } else { horizon };
                let value =
                    self.with_line(position, leader.played, leader.score, reach, listener)?;
                moves.push((value, leader.is_known));
            }
            hear(Standings { horizon, moves, nodes: self.nodes() });
        }
        Some(())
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
            (position, score, horizon) = (position.play(next).ok()?, -score, horizon.after(next));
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
