//! Snake Battle as the session carries it out.

pub(super) mod selection;
