//! The windows of live play, and its corner of the game screen.

mod connection;
mod news;
mod qr_code;
mod share;
mod status;
mod talk;
mod visit;

pub use connection::{Connection, Purpose};
pub use news::hear;
pub use status::{presence_tag, story, turn_sentence};
pub use talk::Talk;
