//! The exact solver for the last dozen squares, where speed counts for more than judgement.
//!
//! Every function here answers one question, whether the mover ends more than `alpha` discs
//! ahead, with a bound in discs: a lower one above `alpha`, or else an upper one.

use super::heap::filled;
use super::stability;
use crate::engine::Square;
use crate::engine::kernel::children::{Candidates, Children, by_parity};
use crate::engine::kernel::last_squares::{BELOW_ANY_LEAD, last_one, last_two};
use crate::engine::kernel::{Kernel, tuned};
use crate::engine::rules::board::Board;

/// The most empty squares that this solver is asked about.
pub const MAX_EMPTIES: u32 = 11;
/// Up to this many empty squares, sorting moves costs more than it saves.
const UNSORTED_EMPTIES: u32 = 5;
/// Small enough for the second-level cache.
const MEMO_BITS: u32 = 14;
/// What the last three squares count as, however a kernel goes about them: the average of a search.
const NODES_OF_LAST_THREE: u64 = 5;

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
    /// The moves being tried, by the number of empty squares.
    children: [Children; MAX_EMPTIES as usize + 1],
    pub nodes: u64,
}

impl Endgame {
    pub fn new() -> Endgame {
        let board = Board { mover: 0, other: 0 };
        let blank = Memo { board, lower: -64, upper: 64, best: Square::lowest(1) };
        Endgame { memos: filled(blank), children: [Children::NONE; _], nodes: 0 }
    }

    pub fn solve(&mut self, kernel: impl Kernel, board: Board, alpha: i32) -> i32 {
        tuned!(kernel, {
            let odd = odd_quadrants(board.empties());
            match board.empty_count() {
                0 => board.final_lead(),
                1 => last_one(board, Square::lowest(board.empties())),
                2 => last_two(kernel, board),
                3 => self.last_three(kernel, board, alpha, odd),
                4 => self.last::<4>(kernel, board, alpha, odd),
                5 => self.last::<5>(kernel, board, alpha, odd),
                _ => self.sorted(kernel, board, kernel.moves(board), alpha, odd),
            }
        })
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

            let level = empties as usize;
            kernel.list_children(board, Candidates { moves, odd, hint }, &mut self.children[level]);
            let (mut best, mut untried) = (BELOW_ANY_LEAD, moves);
            loop {
                let (square, child, replies) = self.children[level].present(board);
                let odd = odd ^ quadrant(square);
                let lead = -if empties == UNSORTED_EMPTIES + 1 {
                    self.unsorted::<UNSORTED_EMPTIES>(kernel, child, replies, -alpha - 1, odd)
                } else {
                    self.sorted(kernel, child, replies, -alpha - 1, odd)
                };
                if lead > best {
                    (best, memo.best) = (lead, square);
                }
                untried ^= square.bit();
                if (best > alpha) | (untried == 0) {
                    break;
                }
                self.children[level].advance();
            }
            *if best > alpha { &mut memo.lower } else { &mut memo.upper } = best as i8;
            self.memos[slot] = memo;
            best
        })
    }

    /// Tries moves by parity alone.
    #[inline(always)]
    fn unsorted<const EMPTIES: u32>(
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
                _ => -self.last::<EMPTIES>(kernel, board.after_pass(), -alpha - 1, odd),
            };
        }
        if let Some(ceiling) = stability::ceiling_within(board, alpha, EMPTIES) {
            return ceiling;
        }
        let mut best = BELOW_ANY_LEAD;
        while moves != 0 && best <= alpha {
            let square = by_parity(moves, odd);
            moves ^= square.bit();
            let (child, odd) = (kernel.play(board, square), odd ^ quadrant(square));
            best = best.max(-match EMPTIES {
                4 => self.last_three(kernel, child, -alpha - 1, odd),
                _ => self.last::<4>(kernel, child, -alpha - 1, odd),
            });
        }
        best
    }

    /// The last four or five squares.
    fn last<const EMPTIES: u32>(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        alpha: i32,
        odd: u64,
    ) -> i32 {
        tuned!(kernel, self.unsorted::<EMPTIES>(kernel, board, kernel.moves(board), alpha, odd))
    }

    /// The bound is the final score next to `alpha`, so that it is the same with every kernel.
    #[inline(always)]
    fn last_three(&mut self, kernel: impl Kernel, board: Board, alpha: i32, odd: u64) -> i32 {
        self.nodes += NODES_OF_LAST_THREE;
        let is_above = match kernel.last_three(board, alpha, odd) {
            Some(is_above) => is_above,
            None => tuned!(kernel, {
                let reply = kernel.last_three(board.after_pass(), -alpha - 1, odd);
                reply.map_or(board.final_lead() > alpha, |is_above| !is_above)
            }),
        };
        (alpha & !1) + 2 * i32::from(is_above)
    }
}

#[inline(always)]
fn memo_slot(board: Board) -> usize {
    const FACTORS: [u64; 2] = [0x9E37_79B9_7F4A_7C15, 0xC2B2_AE3D_27D4_EB4F];
    let hash = board.mover.wrapping_mul(FACTORS[0]) ^ board.other.wrapping_mul(FACTORS[1]);
    (hash >> (64 - MEMO_BITS)) as usize
}
