//! A game or position under study: its tree of moves, and what the engine has found in it.

mod adviser;
mod lines;

pub use adviser::{Adviser, Analysis, Attention};
pub use lines::{Edit, Study};
