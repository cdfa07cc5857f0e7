//! The players and their figures.

pub(crate) mod matching;
pub(crate) mod player;
pub(crate) mod rating;
pub(crate) mod statistics;
