//! The formats in which players exchange games.

mod date;

pub use date::Date;
