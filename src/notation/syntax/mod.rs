//! What several formats spell alike: moves, tags and variations.

pub(super) mod branches;
pub(super) mod tag;
pub(super) mod token;
pub(super) mod typing;
