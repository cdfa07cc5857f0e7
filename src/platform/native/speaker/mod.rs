//! Plays sound through quad-snd.

mod front;
mod mixer;

pub use front::Speaker;
