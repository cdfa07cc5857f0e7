//! Several threads on one search. All run it whole, and keep out of each other's way by claiming
//! the boards they are at (the scheme known as ABDADA).

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::table::{Key, Table};
use super::{Horizon, Window};

const CLAIMS: usize = 1024;

pub struct Team {
    claims: [AtomicU64; CLAIMS],
    /// Set by the first thread to finish, or to `None` by one that is told to stop.
    pub outcome: OnceLock<Option<i32>>,
}

impl Team {
    pub fn new() -> Team {
        Team { claims: [const { AtomicU64::new(0) }; _], outcome: OnceLock::new() }
    }

    /// `None` if another thread is at that board. A lost or doubled claim only wastes some work.
    #[inline(always)]
    pub fn claim(&self, key: Key) -> Option<Claim<'_>> {
        let slot = &self.claims[key.slot % CLAIMS];
        (slot.swap(key.check, Relaxed) != key.check).then(|| Claim(slot))
    }
}

/// Given up when dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

/// The shared nodes that one thread is within, from the root down.
#[derive(Default)]
pub struct Path {
    nodes: Vec<(Key, Horizon, Window)>,
    /// How many of them are still worth searching, once another thread has settled one.
    wanted: Option<usize>,
}

impl Path {
    pub fn enter(&mut self, key: Key, horizon: Horizon, window: Window) {
        self.nodes.push((key, horizon, window));
    }

    pub fn leave(&mut self) {
        self.nodes.pop();
    }

    /// Whether another thread has settled one of the nodes, so that this one should go back there.
    pub fn is_overtaken(&mut self, table: &Table) -> bool {
        let first_settled = self.nodes.iter().position(|&(key, horizon, window)| {
            table.get(key).is_some_and(|entry| entry.settles(horizon, window).is_some())
        });
        self.wanted = first_settled.map(|place| place + 1);
        self.wanted.is_some()
    }

    /// Whether going back ends at the present node.
    pub fn has_arrived(&mut self) -> bool {
        self.wanted.take_if(|wanted| *wanted == self.nodes.len()).is_some()
    }
}
