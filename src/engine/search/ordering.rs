//! Which move to try first.

use super::pvs::Searcher;
use super::{Horizon, Window};
use crate::engine::board::{Board, INNER_COLUMNS};
use crate::engine::kernel::Kernel;
use crate::engine::score::{DISC, WIPE_OUT};
use crate::engine::{Square, SquareSet};

pub const CORNERS: u64 = SquareSet::CORNERS.bits();
pub const X_SQUARES: u64 = SquareSet::X_SQUARES.bits();

// Moves are ranked by the evaluation alone up to a depth, and then by a search that is one ply
// deeper for every few more.
const MIDGAME_LOOK_AFTER: u32 = 6;
const MIDGAME_LOOK_EVERY: u32 = 4;
const ENDGAME_LOOK_AFTER: u32 = 14;
const ENDGAME_LOOK_EVERY: u32 = 2;
// In steps: what each reply counts against a move, and how far outside the window scores differ
// in any way that matters.
const MIDGAME_REPLY_COST: i32 = 8;
const ENDGAME_REPLY_COST: i32 = 48;
const HOPELESS_DEFICIT: i32 = 10 * DISC;
const AMPLE_SURPLUS: i32 = 20 * DISC;

/// The number of moves, with corners counted twice.
#[inline(always)]
pub fn mobility(moves: u64) -> u32 {
    moves.count_ones() + (moves & CORNERS).count_ones()
}

/// The squares beside `discs` from which a move might one day turn them.
#[inline(always)]
pub fn potential_moves(discs: u64) -> u64 {
    let (inner, centre) = (discs & INNER_COLUMNS, discs & !SquareSet::EDGES.bits());
    let sideways = centre << 1 | centre >> 1 | discs & 0x00FF_FFFF_FFFF_FF00;
    inner << 1 | inner >> 1 | sideways << 8 | sideways >> 8
}

/// Moves, to be taken best first.
pub struct Queue {
    /// The merit, with the square in the low byte.
    ranks: [i32; 64],
    len: usize,
}

impl Queue {
    #[inline(always)]
    pub fn new() -> Queue {
        Queue { ranks: [0; _], len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, square: Square, merit: i32) {
        self.ranks[self.len] = merit << 8 | square.index() as i32;
        self.len += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Square> {
        let (place, &rank) =
            self.ranks[..self.len].iter().enumerate().max_by_key(|&(_, &rank)| rank)?;
        self.len -= 1;
        self.ranks[place] = self.ranks[self.len];
        Some(Square::from_low_bits(rank as u8))
    }
}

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
        let (look, reply_cost) = if depth == board.empty_count() {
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
            queue.push(square, score.min(ample) - reply_cost * replies);
        }
        Some(())
    }
}
