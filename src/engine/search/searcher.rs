//! What one thread searches with.

use super::Horizon;
use super::endgame::Endgame;
use super::heap::filled;
use super::history::History;
use super::table::Table;
use super::team::{Path, Team};
use crate::engine::eval::Network;

// Both small, so as to leave the processor's cache to the evaluation's weights.
pub const CACHED_EVALUATIONS: usize = 1 << 13;
const SHALLOW_TABLE_BYTES: usize = 128 << 10;
/// Up to this depth, a trip to the large table costs more than it saves.
const SHALLOW_UP_TO: u32 = 3;

/// What a thread keeps to itself from one search to the next.
pub struct Scratch {
    pub endgame: Endgame,
    pub shallow_table: Table,
    /// The top of a board's hash, with its evaluation in the low 16 bits.
    pub evaluations: Box<[u64; CACHED_EVALUATIONS]>,
    pub history: History,
    pub nodes: u64,
    pub next_poll: u64,
}

impl Scratch {
    pub fn new() -> Scratch {
        let (endgame, history) = (Endgame::new(), History::new());
        let shallow_table = Table::new(SHALLOW_TABLE_BYTES);
        Scratch { endgame, shallow_table, evaluations: filled(0), history, nodes: 0, next_poll: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes + self.endgame.nodes
    }
}

pub struct Searcher<'a, K> {
    pub kernel: K,
    pub network: &'a Network,
    pub table: &'a Table,
    pub scratch: &'a mut Scratch,
    /// The other threads at work on the same search, if any.
    pub team: Option<&'a Team>,
    pub path: Path,
    pub should_stop: &'a mut dyn FnMut() -> bool,
}

impl<K> Searcher<'_, K> {
    /// Where what was found by searches to `horizon` is kept.
    #[inline(always)]
    pub fn table_for(&self, horizon: Horizon) -> &Table {
        if horizon.depth <= SHALLOW_UP_TO { &self.scratch.shallow_table } else { self.table }
    }
}
