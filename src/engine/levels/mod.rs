//! The computer opponents, and how each comes to its move.

pub(crate) mod classic;
pub(crate) mod habit;
pub(crate) mod ladder;
pub(crate) mod level;
pub(crate) mod temperament;
