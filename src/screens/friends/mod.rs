//! Playing a friend: the choice between one screen, a live game and links, and their windows.

mod choice;
mod controls;
mod incoming;
mod invitation;
mod live;
mod names;
mod words;

pub use choice::TwoPlayers;
pub use controls::{Errand, first_button, has_result_to_send, menu_items};
pub use incoming::{hear, receive};
pub use live::presence_tag;
pub use words::{is_played_live, story, turn_sentence, what_is_due};
