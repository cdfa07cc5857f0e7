//! A game as a player keeps it, and what it counts for.

pub(crate) mod by_link;
pub(crate) mod id;
pub(crate) mod live_seat;
mod merge;
pub(crate) mod rematch;
pub(crate) mod standing;
pub(crate) mod stored_game;
pub(crate) mod task;
pub(crate) mod time_control;
