//! Which move to try first.

use super::queue::{CORNERS, Queue, X_SQUARES, mobility, potential_moves};
use super::searcher::Searcher;
use super::{Horizon, Window};
use crate::engine::kernel::Kernel;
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

// Further from the leaves, moves are ranked by the evaluation alone up to a depth, and then by a
// search that is one ply deeper for every few more.
const MIDGAME_LOOK_AFTER: u32 = 6;
const MIDGAME_LOOK_EVERY: u32 = 4;
const ENDGAME_LOOK_AFTER: u32 = 14;
const ENDGAME_LOOK_EVERY: u32 = 2;
// In steps: what each reply counts against a move, what its history can add, and how far outside
// the window scores differ in any way that matters.
const MIDGAME_REPLY_COST: i32 = 8;
const ENDGAME_REPLY_COST: i32 = 60;
const HISTORY_STEPS: i32 = 4 * DISC;
const HOPELESS_DEFICIT: i32 = 10 * DISC;
const AMPLE_SURPLUS: i32 = 20 * DISC;

impl<K: Kernel> Searcher<'_, K> {
    /// Ranks `moves` by a shallow look at each. Of two good moves, the one that leaves fewer
    /// replies comes first, since its tree is smaller.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        board: Board,
        moves: u64,
        window: Window,
        depth: u32,
        queue: &mut Queue,
    ) -> Option<()> {
        let moves = SquareSet::from_bits(moves);
        if moves.len() == 1 {
            queue.push(Square::lowest(moves.bits()), 0);
            return Some(());
        }
        let is_endgame = depth == board.empty_count();
        if depth <= BY_RULE_OF_THUMB_UP_TO && !is_endgame {
            for square in moves {
                queue.push(square, self.rule_of_thumb(board, square));
            }
            return Some(());
        }
        let (look, reply_cost) = if is_endgame {
            (depth.saturating_sub(ENDGAME_LOOK_AFTER) / ENDGAME_LOOK_EVERY, ENDGAME_REPLY_COST)
        } else {
            (depth.saturating_sub(MIDGAME_LOOK_AFTER) / MIDGAME_LOOK_EVERY, MIDGAME_REPLY_COST)
        };
        let hopeless = (window.alpha - HOPELESS_DEFICIT).max(-WIPE_OUT);
        let ample = (window.beta + AMPLE_SURPLUS).min(WIPE_OUT);
        let of_interest = Window { alpha: hopeless, beta: ample };
        for square in moves {
            let child = self.kernel.play(board, square);
            let score = -self.search(child, -of_interest, Horizon::selective(look))?;
            let replies = mobility(self.kernel.moves(child)) as i32;
            let history = self.scratch.history.merit(board, square, HISTORY_STEPS);
            queue.push(square, score.min(ample) + history - reply_cost * replies);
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
            - FRONTIER_COST * (potential_moves(child.other) & child.empties()).count_ones() as i32
    }
}
