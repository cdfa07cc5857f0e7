//! The exact solver for the last dozen squares, where speed counts for more than judgement.
//!
//! Every function here answers one question, whether the mover ends more than `alpha` discs
//! ahead, with a bound in discs: a lower one above `alpha`, or else an upper one.

use std::hint::select_unpredictable;

use super::heap::filled;
use super::queue::{CORNERS, X_SQUARES, mobility, potential_moves};
use super::{last_square, stability};
use crate::engine::kernel::{Kernel, tuned};
use crate::engine::rules::board::Board;
use crate::engine::{Square, SquareSet};

/// The most empty squares that this solver is asked about.
pub const MAX_EMPTIES: u32 = 11;
/// Up to this many empty squares, sorting moves costs more than it saves.
const UNSORTED_EMPTIES: u32 = 6;
/// From this many empty squares on, looking for stable discs pays.
const STABILITY_EMPTIES: u32 = 4;
/// Small enough for the second-level cache.
const MEMO_BITS: u32 = 14;
const BELOW_ANY_LEAD: i32 = -65;

// What counts against trying a move early.
const REPLY_COST: u32 = 16;
const FRONTIER_COST: u32 = 5;
const EVEN_QUADRANT_COST: u32 = 6;
const PLAIN_SQUARE_COST: u32 = 6;

const QUADRANTS: [u64; 4] = [0x0F0F_0F0F, 0xF0F0_F0F0, 0x0F0F_0F0F << 32, 0xF0F0_F0F0 << 32];

#[inline(always)]
fn quadrant(square: Square) -> u64 {
    QUADRANTS[0] << (square.index() & 0b100_100)
}

/// The quadrants with an odd number of empty squares. Whoever moves there may also move last there.
#[inline(always)]
fn odd_quadrants(empties: u64) -> u64 {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((empties & quadrant).count_ones() % 2);
    }
    odd
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Memo {
    board: Board,
    lower: i8,
    upper: i8,
    best: Square,
}

/// One thread's solver, with its own small hash table.
pub struct Endgame {
    memos: Box<[Memo; 1 << MEMO_BITS]>,
    pub nodes: u64,
}

impl Endgame {
    pub fn new() -> Endgame {
        let board = Board { mover: 0, other: 0 };
        let blank = Memo { board, lower: -64, upper: 64, best: Square::lowest(1) };
        Endgame { memos: filled(blank), nodes: 0 }
    }

    #[inline(always)]
    pub fn solve(&mut self, kernel: impl Kernel, board: Board, alpha: i32) -> i32 {
        let odd = odd_quadrants(board.empties());
        match board.empty_count() {
            0 => board.final_lead(),
            1 => last_square::final_lead(board, Square::lowest(board.empties())),
            2 => self.last_two(kernel, board),
            3 => self.unsorted::<3>(kernel, board, alpha, odd),
            4 => self.unsorted::<4>(kernel, board, alpha, odd),
            5 => self.unsorted::<5>(kernel, board, alpha, odd),
            6 => self.unsorted::<6>(kernel, board, alpha, odd),
            _ => self.sorted(kernel, board, kernel.moves(board), alpha, odd),
        }
    }

    /// Tries first the moves that leave the opponent fewest replies.
    fn sorted(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        alpha: i32,
        odd: u64,
    ) -> i32 {
        tuned!(kernel, {
            self.nodes += 1;
            if moves == 0 {
                return match kernel.moves(board.after_pass()) {
                    0 => board.final_lead(),
                    replies => -self.sorted(kernel, board.after_pass(), replies, -alpha - 1, odd),
                };
            }
            let empties = board.empty_count();
            let slot = memo_slot(board);
            let mut memo = self.memos[slot];
            let mut hint = 0;
            if memo.board != board {
                (memo.board, memo.lower, memo.upper) = (board, -64, 64);
            } else if i32::from(memo.lower) > alpha {
                return memo.lower.into();
            } else if i32::from(memo.upper) <= alpha {
                return memo.upper.into();
            } else {
                hint = memo.best.bit();
            }
            if let Some(ceiling) = stability::ceiling_within(board, alpha, empties) {
                return ceiling;
            }

            let mut children = Children::of(kernel, board, moves, odd, hint, &self.memos);
            let mut best = BELOW_ANY_LEAD;
            while let Some((square, child, replies)) = children.next(board) {
                let odd = odd ^ quadrant(square);
                let lead = -if empties == UNSORTED_EMPTIES + 1 {
                    self.try_in_turn::<UNSORTED_EMPTIES>(kernel, child, replies, -alpha - 1, odd)
                } else {
                    self.sorted(kernel, child, replies, -alpha - 1, odd)
                };
                if lead > best {
                    (best, memo.best) = (lead, square);
                    if best > alpha {
                        break;
                    }
                }
            }
            *if best > alpha { &mut memo.lower } else { &mut memo.upper } = best as i8;
            self.memos[slot] = memo;
            best
        })
    }

    fn unsorted<const EMPTIES: u32>(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        alpha: i32,
        odd: u64,
    ) -> i32 {
        tuned!(kernel, self.try_in_turn::<EMPTIES>(kernel, board, kernel.moves(board), alpha, odd))
    }

    /// Tries moves in odd quadrants first, and within those, corners first and X-squares last.
    #[inline(always)]
    fn try_in_turn<const EMPTIES: u32>(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        mut moves: u64,
        alpha: i32,
        odd: u64,
    ) -> i32 {
        self.nodes += 1;
        if moves == 0 {
            return match kernel.moves(board.after_pass()) {
                0 => board.final_lead(),
                _ => -self.unsorted::<EMPTIES>(kernel, board.after_pass(), -alpha - 1, odd),
            };
        }
        if EMPTIES >= STABILITY_EMPTIES
            && let Some(ceiling) = stability::ceiling_within(board, alpha, EMPTIES)
        {
            return ceiling;
        }
        let mut best = BELOW_ANY_LEAD;
        while moves != 0 && best <= alpha {
            let square = Square::lowest(prefer(prefer(prefer(moves, odd), !X_SQUARES), CORNERS));
            moves ^= square.bit();
            let (child, odd) = (kernel.play(board, square), odd ^ quadrant(square));
            best = best.max(-match EMPTIES {
                3 => self.last_two(kernel, child),
                4 => self.try_in_turn::<3>(kernel, child, kernel.moves(child), -alpha - 1, odd),
                5 => self.unsorted::<4>(kernel, child, -alpha - 1, odd),
                _ => self.unsorted::<5>(kernel, child, -alpha - 1, odd),
            });
        }
        best
    }

    /// The exact lead with two squares left.
    #[inline(always)]
    fn last_two(&mut self, kernel: impl Kernel, board: Board) -> i32 {
        self.nodes += 3;
        match either_of_two(kernel, board) {
            BELOW_ANY_LEAD => tuned!(
                kernel,
                match either_of_two(kernel, board.after_pass()) {
                    BELOW_ANY_LEAD => board.final_lead(),
                    lead => -lead,
                }
            ),
            lead => lead,
        }
    }
}

/// Playing out both orders side by side is quicker than deciding whether the second is needed.
#[inline(always)]
fn either_of_two(kernel: impl Kernel, board: Board) -> i32 {
    let empties = board.empties();
    let (one, two) = (Square::lowest(empties), Square::lowest(empties & (empties - 1)));
    let mut best = BELOW_ANY_LEAD;
    for (square, last) in [(one, two), (two, one)] {
        let flips = kernel.flips(board, square);
        let lead = -last_square::final_lead(board.after(square, flips), last);
        best = best.max(select_unpredictable(flips != 0, lead, BELOW_ANY_LEAD));
    }
    best
}

/// Those of `squares` that are `preferred`, or all if none is.
#[inline(always)]
fn prefer(squares: u64, preferred: u64) -> u64 {
    select_unpredictable(squares & preferred != 0, squares & preferred, squares)
}

#[inline(always)]
fn memo_slot(board: Board) -> usize {
    const FACTORS: [u64; 2] = [0x9E37_79B9_7F4A_7C15, 0xC2B2_AE3D_27D4_EB4F];
    let hash = board.mover.wrapping_mul(FACTORS[0]) ^ board.other.wrapping_mul(FACTORS[1]);
    (hash >> (64 - MEMO_BITS)) as usize
}

/// The moves of a board with what sorting them found out, to be taken cheapest first.
struct Children {
    /// The cost, then the place in this list, then the square, a byte each for the last two.
    ranks: [u32; Children::CAPACITY],
    flips: [u64; Children::CAPACITY],
    replies: [u64; Children::CAPACITY],
}

impl Children {
    const CAPACITY: usize = 16;
    const TAKEN: u32 = u32::MAX;

    #[inline(always)]
    fn of(
        kernel: impl Kernel,
        board: Board,
        moves: u64,
        odd: u64,
        hint: u64,
        memos: &[Memo; 1 << MEMO_BITS],
    ) -> Children {
        let mut children = Children { ranks: [Self::TAKEN; _], flips: [0; _], replies: [0; _] };
        for (place, square) in SquareSet::from_bits(moves).enumerate() {
            let place = place % Self::CAPACITY;
            let flips = kernel.flips(board, square);
            let child = board.after(square, flips);
            kernel.prefetch(&memos[memo_slot(child)]);
            let replies = kernel.moves(child);
            let is_in = |squares: u64| (squares >> square.index() & 1) as u32;
            let cost = REPLY_COST * mobility(replies)
                + FRONTIER_COST * (potential_moves(child.other) & child.empties()).count_ones()
                + EVEN_QUADRANT_COST * is_in(!odd)
                + PLAIN_SQUARE_COST * is_in(!CORNERS);
            children.ranks[place] =
                (cost * is_in(!hint)) << 16 | (place << 8 | square.index()) as u32;
            (children.flips[place], children.replies[place]) = (flips, replies);
        }
        children
    }

    /// The square, the board after it and the replies there.
    #[inline(always)]
    fn next(&mut self, board: Board) -> Option<(Square, Board, u64)> {
        let rank = self.ranks.into_iter().fold(Self::TAKEN, u32::min);
        if rank == Self::TAKEN {
            return None;
        }
        let (place, square) =
            ((rank >> 8) as usize % Self::CAPACITY, Square::from_low_bits(rank as u8));
        self.ranks[place] = Self::TAKEN;
        Some((square, board.after(square, self.flips[place]), self.replies[place]))
    }
}
