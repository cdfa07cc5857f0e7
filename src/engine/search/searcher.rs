//! What one thread searches with.

use super::endgame::Endgame;
use super::heap::filled;
use super::history::History;
use super::table::Table;
use super::team::Team;
use crate::engine::eval::Network;

pub const CACHED_EVALUATIONS: usize = 1 << 15;

/// What a thread keeps to itself from one search to the next.
pub struct Scratch {
    pub endgame: Endgame,
    /// The top of a board's hash, with its evaluation in the low 16 bits.
    pub evaluations: Box<[u64; CACHED_EVALUATIONS]>,
    pub history: History,
    pub nodes: u64,
    pub next_poll: u64,
}

impl Scratch {
    pub fn new() -> Scratch {
        let (endgame, history) = (Endgame::new(), History::new());
        Scratch { endgame, evaluations: filled(0), history, nodes: 0, next_poll: 0 }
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
    pub should_stop: &'a mut dyn FnMut() -> bool,
}
