//! The hash table that all threads share, without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::{Horizon, Selectivity, Window};
use crate::engine::Square;
use crate::engine::kernel::Kernel;
use crate::engine::rules::board::Board;
use crate::engine::rules::score::WIPE_OUT;

/// The plies by which a search may fall short of another and still know its best move.
const TRUSTED_SHORTFALL: u32 = 10;

/// A board, hashed twice: `check` tells boards apart, and `slot` says where to keep one.
#[derive(Clone, Copy)]
pub struct Key {
    pub check: u64,
    pub slot: usize,
}

impl Key {
    #[inline(always)]
    pub fn of(board: Board) -> Key {
        let half = scramble(board.other);
        let check = scramble(board.mover ^ half);
        Key { check, slot: (check ^ half) as usize }
    }
}

/// A one-to-one mapping in which every bit affects every other.
#[inline(always)]
fn scramble(mut bits: u64) -> u64 {
    const ODD_FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;
    for _ in 0..2 {
        bits = (bits ^ bits >> 32).wrapping_mul(ODD_FACTOR);
    }
    bits ^ bits >> 32
}

/// What a search found out about a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    lower: i16,
    upper: i16,
    horizon: Horizon,
    pub best: Square,
    age: u8,
}

impl Entry {
    /// The score, if this entry settles a search to `horizon` within `window`.
    #[inline(always)]
    pub fn settles(self, horizon: Horizon, window: Window) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        if !self.horizon.covers(horizon) {
            None
        } else if lower >= window.beta || lower == upper {
            Some(lower)
        } else {
            (upper <= window.alpha).then_some(upper)
        }
    }

    /// Whether `best` comes from a search deep enough to go first in one to `horizon`.
    #[inline(always)]
    pub fn is_trusted(self, horizon: Horizon) -> bool {
        self.horizon.depth + TRUSTED_SHORTFALL >= horizon.depth
    }

    /// Whether `best` was shown to reach a score, rather than being the least bad of failures.
    fn is_best_proven(self) -> bool {
        i32::from(self.lower) > -WIPE_OUT
    }

    #[inline(always)]
    fn pack(self) -> u64 {
        let ([a, b], [c, d]) = (self.lower.to_le_bytes(), self.upper.to_le_bytes());
        let Horizon { depth, selectivity } = self.horizon;
        let best = self.best.index() as u8;
        u64::from_le_bytes([a, b, c, d, depth as u8, selectivity.0, best, self.age])
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Entry {
        let [a, b, c, d, depth, selectivity, best, age] = bits.to_le_bytes();
        Entry {
            lower: i16::from_le_bytes([a, b]),
            upper: i16::from_le_bytes([c, d]),
            horizon: Horizon { depth: depth.into(), selectivity: Selectivity(selectivity) },
            best: Square::from_low_bits(best),
            age,
        }
    }
}

/// The key is stored XORed with the entry, so a slot torn by two writers matches no board.
#[derive(Default)]
struct Slot {
    sealed_check: AtomicU64,
    entry: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn read(&self) -> (u64, Entry) {
        let entry = self.entry.load(Relaxed);
        (self.sealed_check.load(Relaxed) ^ entry, Entry::unpack(entry))
    }

    #[inline(always)]
    fn write(&self, key: Key, entry: Entry) {
        self.sealed_check.store(key.check ^ entry.pack(), Relaxed);
        self.entry.store(entry.pack(), Relaxed);
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    /// A table of `bytes`, which is a power of two.
    pub fn new(bytes: usize) -> Table {
        let buckets = (0..bytes / size_of::<Bucket>()).map(|_| Bucket::default()).collect();
        Table { buckets, age: 0 }
    }

    /// Makes all entries so far the first to be replaced.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &Bucket {
        &self.buckets[key.slot & (self.buckets.len() - 1)]
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, key: Key) {
        kernel.prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<Entry> {
        let mut slots = self.bucket(key).0.iter().map(Slot::read);
        slots.find(|&(check, _)| check == key.check).map(|(_, entry)| entry)
    }

    /// Notes that a search to `horizon` within `window` gave `score`.
    #[inline(always)]
    pub fn put(&self, key: Key, horizon: Horizon, window: Window, score: i32, best: Square) {
        let lower = if score > window.alpha { score } else { -WIPE_OUT } as i16;
        let upper = if score < window.beta { score } else { WIPE_OUT } as i16;
        let new = Entry { lower, upper, horizon, best, age: self.age };
        let slots = &self.bucket(key).0;
        let (mut victim, mut least_worth) = (&slots[0], u32::MAX);
        for slot in slots {
            let (check, old) = slot.read();
            if check == key.check {
                return slot.write(key, merge(old, new));
            }
            let worth = old.horizon.depth + if old.age == self.age { 64 } else { 0 };
            if worth < least_worth {
                (victim, least_worth) = (slot, worth);
            }
        }
        victim.write(key, new);
    }
}

/// Combines two findings about one board.
#[inline(always)]
fn merge(old: Entry, mut new: Entry) -> Entry {
    // What an earlier job found deeper but less carefully is of no use to this one.
    let is_in_the_way = old.age != new.age && !old.horizon.covers(new.horizon);
    if old.horizon > new.horizon && !is_in_the_way {
        return Entry { age: new.age, ..old };
    }
    if !new.is_best_proven() {
        new.best = old.best;
    }
    // Selective searches can contradict each other; then the newer one stands alone.
    if old.horizon == new.horizon && old.lower <= new.upper && new.lower <= old.upper {
        (new.lower, new.upper) = (new.lower.max(old.lower), new.upper.min(old.upper));
    }
    new
}
