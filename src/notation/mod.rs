//! The formats in which players exchange games.
