//! A tracker in the Amiga's manner.

pub mod tune;
