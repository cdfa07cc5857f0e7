//! Several threads on one search. All run it whole, and keep out of each other's way by claiming
//! the boards they are at (the scheme known as ABDADA).

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::table::Key;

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
