//! Looking ahead: selectively in the midgame, and exactly to the end of the game.

mod deepening;
mod endgame;
mod last_square;
mod ordering;
pub mod probcut;
mod pvs;
mod stability;
mod table;
mod team;

use std::ops::Neg;
use std::thread;

use pvs::{Scratch, Searcher};
use table::Table;
use team::Team;

use super::board::Board;
use super::eval::Network;
use super::kernel::{Kernel, tuned, with_kernel};
use super::score::WIPE_OUT;

// The least depth, or empty squares to solve, at which moves are dealt out among threads, and
// at which threads are started at all.
const SHARE_FROM_DEPTH: u32 = 5;
const SHARE_FROM_EMPTIES: u32 = 14;
const THREADS_FROM_DEPTH: u32 = 11;
const THREADS_FROM_EMPTIES: u32 = 17;

/// How sure ProbCut must be before it cuts, in tenths of a standard deviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Selectivity(pub u8);

impl Selectivity {
    pub const BOLD: Selectivity = Selectivity(11);
    pub const CAREFUL: Selectivity = Selectivity(18);
    pub const WARY: Selectivity = Selectivity(26);
    /// No cut at all.
    pub const NONE: Selectivity = Selectivity(u8::MAX);

    #[inline(always)]
    fn tenths_of_deviation(self) -> Option<i32> {
        (self != Selectivity::NONE).then_some(self.0.into())
    }
}

/// How far and how thoroughly to look. Depth counts discs placed, so a pass is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Horizon {
    pub depth: u32,
    pub selectivity: Selectivity,
}

impl Horizon {
    pub const EXACT: Horizon = Horizon::full_width(64);

    pub const fn full_width(depth: u32) -> Horizon {
        Horizon { depth, selectivity: Selectivity::NONE }
    }

    pub const fn selective(depth: u32) -> Horizon {
        Horizon { depth, selectivity: Selectivity::BOLD }
    }

    /// The same horizon as seen one move later.
    #[inline(always)]
    pub const fn nearer(self) -> Horizon {
        Horizon { depth: self.depth.saturating_sub(1), ..self }
    }

    #[inline(always)]
    fn covers(self, other: Horizon) -> bool {
        self.depth >= other.depth && self.selectivity >= other.selectivity
    }

    /// Whether the moves of `board` are work enough to deal out among threads.
    #[inline(always)]
    fn is_worth_sharing(self, board: Board) -> bool {
        self.depth
            >= if self.depth < board.empty_count() { SHARE_FROM_DEPTH } else { SHARE_FROM_EMPTIES }
    }

    /// Whether searching `board` takes much longer than starting a thread.
    fn is_worth_threads(self, board: Board) -> bool {
        let empties = board.empty_count();
        if self.depth < empties {
            self.depth >= THREADS_FROM_DEPTH
        } else {
            empties >= THREADS_FROM_EMPTIES
        }
    }
}

/// Scores strictly between the two bounds are wanted exactly; for others a bound will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Window = Window { alpha: -WIPE_OUT, beta: WIPE_OUT };

    /// The null window that asks whether a score is above `alpha`.
    #[inline(always)]
    pub const fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    #[inline(always)]
    const fn is_null(self) -> bool {
        self.alpha + 1 == self.beta
    }

    #[inline(always)]
    pub const fn contains(self, score: i32) -> bool {
        self.alpha < score && score < self.beta
    }
}

impl Neg for Window {
    type Output = Window;

    #[inline(always)]
    fn neg(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}

/// An array made on the heap, where it cannot overflow a small stack.
fn filled<T: Clone, const LEN: usize>(value: T) -> Box<[T; LEN]> {
    vec![value; LEN].try_into().unwrap_or_else(|_| unreachable!("the length is as asked"))
}

/// A search with its tables, which it keeps from one question to the next.
pub struct Search<'a> {
    network: &'a Network,
    table: Table,
    /// One for each thread.
    scratches: Vec<Scratch>,
}

impl<'a> Search<'a> {
    /// `table_bytes` is a power of two. With one thread, none is ever spawned.
    pub fn new(network: &'a Network, table_bytes: usize, threads: usize) -> Search<'a> {
        let scratches = (0..threads.max(1)).map(|_| Scratch::new()).collect();
        Search { network, table: Table::new(table_bytes), scratches }
    }

    /// The boards visited so far, by all threads.
    pub fn nodes(&self) -> u64 {
        self.scratches.iter().map(Scratch::nodes).sum()
    }

    /// The score of `board` in steps, by one search. `None` if `should_stop`, which is asked
    /// several times a millisecond, said so.
    pub fn score(
        &mut self,
        board: Board,
        window: Window,
        horizon: Horizon,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Option<i32> {
        with_kernel!(|kernel| self.score_with(kernel, board, window, horizon, should_stop))
    }

    /// [`Search::score`] with a given kernel.
    pub fn score_with(
        &mut self,
        kernel: impl Kernel,
        board: Board,
        window: Window,
        horizon: Horizon,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Option<i32> {
        let (network, table) = (self.network, &self.table);
        let run =
            |scratch: &mut Scratch, team: Option<&Team>, should_stop: &mut dyn FnMut() -> bool| {
                let mut searcher = Searcher { kernel, network, table, scratch, team, should_stop };
                tuned!(kernel, searcher.search(board, window, horizon))
            };
        let (own, helpers) = self.scratches.split_first_mut().expect("there is a thread");
        if helpers.is_empty() || !horizon.is_worth_threads(board) {
            return run(own, None, should_stop);
        }
        let team = Team::new();
        let join_in = |scratch: &mut Scratch, should_stop: &mut dyn FnMut() -> bool| {
            let score =
                run(scratch, Some(&team), &mut || team.outcome.get().is_some() || should_stop());
            team.outcome.get_or_init(|| score);
        };
        thread::scope(|scope| {
            for scratch in helpers {
                // Where the system has no thread to spare, the others do the work.
                let _ =
                    thread::Builder::new().spawn_scoped(scope, || join_in(scratch, &mut || false));
            }
            join_in(own, should_stop);
        });
        team.outcome.into_inner().flatten()
    }
}
