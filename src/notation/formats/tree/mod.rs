//! GGF and SGF, which share their syntax: `(;KEY[value]…)`. A game of GGF is a tree of one node.

mod ggf;
mod read;
mod setup;
mod sgf;
mod syntax;

pub use ggf::write as write_ggf;
pub use read::read;
pub use sgf::write as write_sgf;
pub use syntax::begins;
