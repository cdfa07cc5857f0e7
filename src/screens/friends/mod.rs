//! Playing a friend: the choice between one screen and a link, and the windows of play by link.

mod choice;
mod incoming;
mod invitation;
mod words;

pub use choice::TwoPlayers;
pub use incoming::receive;
pub use words::{story, turn_sentence, what_is_due};
