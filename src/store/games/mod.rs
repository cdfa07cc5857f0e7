//! Saving, listing and deleting games.

pub(super) mod by_link;
pub(super) mod change;
pub(super) mod filing;
pub(super) mod history;
pub(super) mod journal;
pub(super) mod scoresheet;
