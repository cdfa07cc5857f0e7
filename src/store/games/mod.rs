//! Saving, listing and deleting games.

pub(super) mod by_link;
pub(super) mod filing;
pub(super) mod history;
pub(super) mod scoresheet;
