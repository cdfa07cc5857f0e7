//! Live play as the session carries it out: one line to a relay, for the game on the table or for
//! a visit to another.

mod command;
mod line;
mod play;
mod state;

pub use command::{FriendNews, LiveCommand, LiveEvent};
pub use state::{Contact, Live};
