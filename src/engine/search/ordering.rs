//! Which move to try first.

use super::pvs::RECALL_FROM_DEPTH;
use super::queue::Queue;
use super::searcher::Searcher;
use super::table::Key;
use super::{Horizon, Window};
use crate::engine::kernel::Kernel;
use crate::engine::kernel::children::{CORNERS, X_SQUARES, frontier, mobility};
use crate::engine::rules::board::Board;
use crate::engine::rules::score::{DISC, WIPE_OUT};
use crate::engine::{Square, SquareSet};

/// Up to this depth, evaluating every move costs more than the better order saves.
const BY_RULE_OF_THUMB_UP_TO: u32 = 3;
// What counts for and against a move by rule of thumb.
const REPLY_COST: i32 = 16;
const FRONTIER_COST: i32 = 5;
const CORNER_MERIT: i32 = 40;
const X_SQUARE_COST: i32 = 40;
const HISTORY_MERIT: i32 = 200;
// With up to so many empty squares and a score so far short, every move will have to be tried,
// and a rule of thumb is order enough.
const FORLORN_UP_TO: u32 = 20;
const FORLORN_DEFICIT: i32 = 6 * DISC;

// Further from the leaves, moves are ranked by the evaluation alone up to a depth, and then by a
// search that is one ply deeper for every few more.
const MIDGAME_LOOK_AFTER: u32 = 6;
const MIDGAME_LOOK_EVERY: u32 = 4;
const ENDGAME_LOOK_AFTER: u32 = 16;
const ENDGAME_LOOK_EVERY: u32 = 2;
// In steps: what each reply and each square of frontier counts against a move, and what its
// history can add.
const MIDGAME_REPLY_COST: i32 = 8;
const ENDGAME_REPLY_COST: i32 = 60;
const ENDGAME_FRONTIER_COST: i32 = 25;
const HISTORY_STEPS: i32 = 4 * DISC;
// How far outside the window scores differ in any way that matters. In the endgame, a surplus
// beyond a safe one still counts half, since stable discs prove a rout quickly.
const HOPELESS_DEFICIT: i32 = 10 * DISC;
const AMPLE_SURPLUS: i32 = 20 * DISC;
const SAFE_SURPLUS: i32 = 16 * DISC;

impl<K: Kernel> Searcher<'_, K> {
    /// Ranks `moves` by a shallow look at each. Of two good moves, the one that leaves fewer
    /// replies comes first, since its tree is smaller.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        board: Board,
        moves: u64,
        window: Window,
        horizon: Horizon,
        queue: &mut Queue,
    ) -> Option<()> {
        let moves = SquareSet::from_bits(moves);
        if moves.len() == 1 {
            queue.push(Square::lowest(moves.bits()), 0);
            return Some(());
        }
        let depth = horizon.depth;
        let is_endgame = depth == board.empty_count();
        let is_rough = if is_endgame {
            depth <= FORLORN_UP_TO && self.evaluate(board) < window.alpha - FORLORN_DEFICIT
        } else {
            depth <= BY_RULE_OF_THUMB_UP_TO
        };
        if is_rough {
            for square in moves {
                queue.push(square, self.rule_of_thumb(board, square));
            }
            return Some(());
        }
        let (look, ample) = if is_endgame {
            (depth.saturating_sub(ENDGAME_LOOK_AFTER) / ENDGAME_LOOK_EVERY, WIPE_OUT)
        } else {
            let ample = (window.beta + AMPLE_SURPLUS).min(WIPE_OUT);
            (depth.saturating_sub(MIDGAME_LOOK_AFTER) / MIDGAME_LOOK_EVERY, ample)
        };
        let hopeless = (window.alpha - HOPELESS_DEFICIT).max(-WIPE_OUT);
        let of_interest = Window { alpha: hopeless, beta: ample };
        for square in moves {
            let child = self.kernel.play(board, square);
            if depth < RECALL_FROM_DEPTH {
                // Deeper nodes have looked their children up already.
                self.table_for(horizon.nearer()).prefetch(self.kernel, Key::of(child));
            }
            let score = (-self.search(child, -of_interest, horizon.glance(look))?).min(ample);
            let replies = mobility(self.kernel.moves(child)) as i32;
            let cost = if is_endgame {
                ENDGAME_REPLY_COST * replies
                    + ENDGAME_FRONTIER_COST * frontier(child) as i32
                    + (score - window.beta - SAFE_SURPLUS).max(0) / 2
            } else {
                MIDGAME_REPLY_COST * replies
            };
            let history = self.scratch.history.merit(board, square, HISTORY_STEPS);
            queue.push(square, score + history - cost);
        }
        Some(())
    }

    #[inline(always)]
    fn rule_of_thumb(&self, board: Board, square: Square) -> i32 {
        let child = self.kernel.play(board, square);
        let is_in = |squares: u64| i32::from(squares & square.bit() != 0);
        self.scratch.history.merit(board, square, HISTORY_MERIT) + CORNER_MERIT * is_in(CORNERS)
            - X_SQUARE_COST * is_in(X_SQUARES)
            - REPLY_COST * mobility(self.kernel.moves(child)) as i32
            - FRONTIER_COST * frontier(child) as i32
    }
}
