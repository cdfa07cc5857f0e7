//! A game with its names, date, result and notes.

pub(super) mod date;
pub(super) mod extras;
pub(super) mod move_tree;
pub(crate) mod packing;
pub(super) mod scoresheet;
pub(super) mod verdict;
