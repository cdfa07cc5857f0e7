//! A game or position under study: its tree of moves, and what the engine has found in it.

mod analyzer;
mod command;
mod lines;
mod stake;

pub use analyzer::{Analysis, Analyzer, Attention};
pub use command::{Edit, StudyCommand};
pub use lines::Study;
pub use stake::{NoHelp, Stake};
