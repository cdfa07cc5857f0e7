//! What the player does, and which gadget it is meant for.

pub(super) mod aim;
pub(super) mod events;
pub(super) mod focus;
pub(super) mod hand;
pub(super) mod stroke;
