//! Boards drawn in text: diagrams of a position, and score sheets with the moves' numbers.

mod caption;
mod cells;
mod frame;
mod read;
mod replay;

pub use frame::is_header;
pub use read::read;
