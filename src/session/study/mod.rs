//! A game or position under study: its tree of moves, and what the engine has found in it.

mod analyzer;
mod command;
mod lines;
mod replies;
mod scope;
mod stake;

pub use analyzer::{Analysis, Analyzer, Attention};
pub use command::{Edit, StudyCommand};
pub use lines::Study;
pub use replies::ReplySearch;
pub use scope::{GamesInScope, ScopeCache};
pub use stake::{NoHelp, Stake};
