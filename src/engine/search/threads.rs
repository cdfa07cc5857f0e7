//! One search, on as many threads as it is worth.

use std::thread;

use super::searcher::{Scratch, Searcher};
use super::table::Table;
use super::team::{Path, Team};
use super::{Horizon, Window};
use crate::engine::eval::Network;
use crate::engine::kernel::{Kernel, tuned, with_kernel};
use crate::engine::rules::board::Board;

/// A search with its tables, which it keeps from one question to the next.
pub struct Search<'a> {
    network: &'a Network,
    pub(super) table: Table,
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

    /// Lets what is in the tables give way to the searches that follow.
    pub fn move_on(&mut self) {
        self.table.grow_older();
        self.scratches.iter_mut().for_each(|scratch| scratch.shallow_table.grow_older());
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
                let path = Path::default();
                let mut searcher =
                    Searcher { kernel, network, table, scratch, team, path, should_stop };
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
