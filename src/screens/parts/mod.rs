//! Pieces that several screens show.

pub(super) mod bubble;
pub(super) mod celebration;
pub(super) mod copper;
pub(super) mod dates;
pub(super) mod face;
pub(super) mod oscilloscope;
pub(super) mod score_cards;
pub(super) mod search_list;
pub(super) mod snapshot;
pub(super) mod sound_switch;
pub(super) mod stars;
pub(super) mod toast;
