//! The game on the table: who moves, and what follows from a move.

pub(super) mod active_game;
pub(super) mod by_link;
pub(super) mod controller;
pub(super) mod earnings;
pub(super) mod honours;
pub(super) mod lead_estimate;
pub(super) mod link_games;
pub(super) mod names;
pub(super) mod reactions;
