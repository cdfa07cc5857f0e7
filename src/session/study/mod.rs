//! A game or position under study: its tree of moves, and what the engine has found in it.

mod analyzer;
mod lines;

pub use analyzer::{Analysis, Analyzer, Attention};
pub use lines::{Edit, Study};
