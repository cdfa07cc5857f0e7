//! One thread's principal-variation search. Scores are in steps and fail soft; `None` means that
//! the search was stopped.

use super::endgame;
use super::probcut::Verdict;
use super::queue::Queue;
use super::searcher::{CACHED_EVALUATIONS, Searcher};
use super::table::Key;
use super::team::Team;
use super::{Horizon, Selectivity, Window, stability};
use crate::engine::kernel::{Kernel, tuned};
use crate::engine::rules::board::Board;
use crate::engine::rules::score::{DISC, WIPE_OUT};
use crate::engine::{Square, SquareSet};

/// About a fifth of a millisecond's work.
const NODES_BETWEEN_POLLS: u64 = 4096;
// From here on, looking up every move in the table saves more than it costs.
pub(super) const RECALL_FROM_DEPTH: u32 = 6;
const RECALL_FROM_EMPTIES: u32 = 13;
// A racing search first looks at a late move so many plies less deeply: one that follows so many
// others, with this much depth left.
const REDUCTION: u32 = 2;
const REDUCE_AFTER: u32 = 3;
const REDUCE_FROM_DEPTH: u32 = 4;
const BELOW_ANY_SCORE: i32 = -WIPE_OUT - 1;

/// A board whose moves are being tried.
struct Node {
    board: Board,
    window: Window,
    horizon: Horizon,
    score: i32,
    best: Square,
    tried: u32,
}

impl Node {
    fn is_cut(&self) -> bool {
        self.score >= self.window.beta
    }

    /// A nearer horizon that will do to dismiss the next move, if it comes late enough for that.
    #[inline(always)]
    fn reduced(&self) -> Option<Horizon> {
        let Horizon { depth, selectivity } = self.horizon;
        let is_late = selectivity == Selectivity::RACING
            && self.tried >= REDUCE_AFTER
            && depth >= REDUCE_FROM_DEPTH
            && self.window.is_null();
        is_late.then(|| Horizon { depth: depth - 1 - REDUCTION, selectivity })
    }
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub fn search(&mut self, board: Board, window: Window, horizon: Horizon) -> Option<i32> {
        let empties = board.empty_count();
        if horizon.depth >= empties {
            if empties == 0 || empties <= endgame::MAX_EMPTIES && window.is_null() {
                let alpha = window.alpha.div_euclid(DISC);
                return Some(DISC * self.scratch.endgame.solve(self.kernel, board, alpha));
            }
            return self.branch(board, window, Horizon { depth: empties, ..horizon });
        }
        match horizon.depth {
            0 => Some(self.evaluate(board)),
            1 => Some(self.best_evaluation(board, window.beta)),
            _ => self.branch(board, window, horizon),
        }
    }

    pub(super) fn evaluate(&mut self, board: Board) -> i32 {
        tuned!(self.kernel, {
            self.scratch.nodes += 1;
            let key = Key::of(board);
            let cached = &mut self.scratch.evaluations[key.slot % CACHED_EVALUATIONS];
            if (*cached ^ key.check) >> 16 != 0 {
                let score = match board.mover {
                    0 => -WIPE_OUT,
                    _ => self.network.evaluate(self.kernel, board),
                };
                *cached = key.check & !0xFFFF | u64::from(score as u16);
            }
            i32::from(*cached as i16)
        })
    }

    /// A search of depth one.
    fn best_evaluation(&mut self, board: Board, beta: i32) -> i32 {
        tuned!(self.kernel, {
            self.scratch.nodes += 1;
            let mut moves = self.kernel.moves(board);
            if moves == 0 {
                return match self.kernel.moves(board.after_pass()) {
                    0 => DISC * board.final_lead(),
                    _ => -self.best_evaluation(board.after_pass(), WIPE_OUT),
                };
            }
            let mut best = BELOW_ANY_SCORE;
            while best < beta
                && let Some(square) = self.scratch.history.favourite(board, moves)
            {
                moves ^= square.bit();
                best = best.max(-self.evaluate(self.kernel.play(board, square)));
                self.scratch.history.note(board, square, best >= beta);
            }
            best
        })
    }

    fn branch(&mut self, board: Board, window: Window, horizon: Horizon) -> Option<i32> {
        tuned!(self.kernel, {
            self.count_node()?;
            let key = Key::of(board);
            self.table_for(horizon).prefetch(self.kernel, key);
            let moves = self.kernel.moves(board);
            if moves == 0 {
                return match self.kernel.moves(board.after_pass()) {
                    0 => Some(DISC * board.final_lead()),
                    _ => Some(-self.branch(board.after_pass(), -window, horizon)?),
                };
            }
            let is_endgame = horizon.depth == board.empty_count();
            if is_endgame {
                let alpha = window.alpha.div_euclid(DISC);
                if let Some(ceiling) = stability::ceiling_within(board, alpha, horizon.depth) {
                    return Some(DISC * ceiling);
                }
            }
            let entry = self.table_for(horizon).get(key);
            if let Some(score) = entry.and_then(|entry| entry.settles(horizon, window)) {
                return Some(score);
            }
            if window.is_null()
                && let Verdict::Likely(score) = self.probcut(board, window, horizon)?
            {
                return Some(score);
            }

            let best = Square::lowest(moves);
            let mut node = Node { board, window, horizon, score: BELOW_ANY_SCORE, best, tried: 0 };
            let recall_from = if is_endgame { RECALL_FROM_EMPTIES } else { RECALL_FROM_DEPTH };
            if horizon.depth >= recall_from {
                self.recall_children(&mut node, moves);
            }
            if !node.is_cut() {
                let trusted = entry.filter(|entry| entry.is_trusted(horizon));
                let hint = trusted.map_or(0, |entry| entry.best.bit() & moves);
                self.try_moves(&mut node, key, moves, hint)?;
            }
            self.table_for(horizon).put(key, horizon, window, node.score, node.best);
            Some(node.score)
        })
    }

    #[inline(always)]
    fn count_node(&mut self) -> Option<()> {
        self.scratch.nodes += 1;
        if self.scratch.nodes() >= self.scratch.next_poll {
            self.scratch.next_poll = self.scratch.nodes() + NODES_BETWEEN_POLLS;
            if (self.should_stop)() || self.path.is_overtaken(self.table) {
                return None;
            }
        }
        Some(())
    }

    /// Cuts the node off if the table already knows one of its moves to be good enough.
    #[inline(always)]
    fn recall_children(&mut self, node: &mut Node, moves: u64) {
        for square in SquareSet::from_bits(moves) {
            self.table.prefetch(self.kernel, Key::of(self.kernel.play(node.board, square)));
        }
        for square in SquareSet::from_bits(moves) {
            if let Some(entry) = self.table.get(Key::of(self.kernel.play(node.board, square)))
                && let Some(score) = entry.settles(node.horizon.nearer(), -node.window)
                && -score >= node.window.beta
            {
                (node.score, node.best) = (-score, square);
                return;
            }
        }
    }

    #[inline(always)]
    fn try_moves(&mut self, node: &mut Node, key: Key, moves: u64, hint: u64) -> Option<()> {
        let Some(team) = self.team.filter(|_| node.horizon.is_worth_sharing(node.board)) else {
            return self.try_in_order(None, node, key, moves, hint);
        };
        self.path.enter(key, node.horizon, node.window);
        let mut outcome = None;
        while outcome.is_none() {
            outcome = if self.take_over(node, key) {
                Some(())
            } else {
                self.try_in_order(Some(team), node, key, moves, hint)
            };
            if outcome.is_none() && !self.path.has_arrived() {
                break;
            }
        }
        self.path.leave();
        outcome
    }

    /// Takes over what another thread has found out about the node, if that settles it.
    #[inline(always)]
    fn take_over(&self, node: &mut Node, key: Key) -> bool {
        let entry = self.table.get(key);
        let found =
            entry.and_then(|entry| Some((entry.settles(node.horizon, node.window)?, entry.best)));
        found.inspect(|&found| (node.score, node.best) = found).is_some()
    }

    #[inline(always)]
    fn try_in_order(
        &mut self,
        team: Option<&Team>,
        node: &mut Node,
        key: Key,
        moves: u64,
        hint: u64,
    ) -> Option<()> {
        if hint != 0 {
            self.try_move(node, Square::lowest(hint))?;
            if node.is_cut() {
                return Some(());
            }
        }
        let mut queue = Queue::new();
        self.rank(node.board, moves & !hint, node.window, node.horizon, &mut queue)?;
        if let Some(team) = team {
            return self.share_moves(team, node, key, &mut queue);
        }
        while !node.is_cut()
            && let Some(square) = queue.pop()
        {
            self.try_move(node, square)?;
        }
        Some(())
    }

    /// All threads try the first move together. Each then takes moves that no other has claimed,
    /// and finally helps with those it skipped.
    #[inline(always)]
    fn share_moves(
        &mut self,
        team: &Team,
        node: &mut Node,
        key: Key,
        queue: &mut Queue,
    ) -> Option<()> {
        let mut skipped = Queue::new();
        let mut merit = 0;
        while !node.is_cut() && !self.take_over(node, key) {
            let Some(square) = queue.pop() else {
                let Some(square) = skipped.pop() else { break };
                self.try_move(node, square)?;
                continue;
            };
            let claim = team.claim(Key::of(self.kernel.play(node.board, square)));
            if claim.is_some() || node.score == BELOW_ANY_SCORE {
                self.try_move(node, square)?;
            } else {
                merit -= 1;
                skipped.push(square, merit);
            }
        }
        Some(())
    }

    #[inline(always)]
    fn try_move(&mut self, node: &mut Node, square: Square) -> Option<()> {
        let (child, horizon) = (self.kernel.play(node.board, square), node.horizon.nearer());
        let window = Window { alpha: node.window.alpha.max(node.score), ..node.window };
        let is_first = node.score == BELOW_ANY_SCORE;
        let first_try = if is_first { window } else { Window::above(window.alpha) };
        let mut score = i32::MAX;
        if let Some(reduced) = node.reduced() {
            score = -self.search(child, -first_try, reduced)?;
        }
        if score > window.alpha {
            score = -self.search(child, -first_try, horizon)?;
        }
        if first_try != window && window.contains(score) {
            score = -self.search(child, -window, horizon)?;
        }
        node.tried += 1;
        self.scratch.history.note(node.board, square, score >= node.window.beta);
        if score > node.score {
            (node.score, node.best) = (score, square);
        }
        Some(())
    }
}
