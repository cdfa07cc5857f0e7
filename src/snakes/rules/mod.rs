//! Cards, the field, and how a battle is fought.

pub(super) mod battle;
pub(super) mod brain;
pub(super) mod card;
pub(super) mod deck;
pub(super) mod editor_level;
pub(super) mod field;
pub(super) mod first_bite;
pub(super) mod geometry;
pub(super) mod view;
