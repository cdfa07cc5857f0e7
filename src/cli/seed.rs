//! Lots for a command that was given no seed.

use std::hash::{BuildHasher, RandomState};

pub fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}
