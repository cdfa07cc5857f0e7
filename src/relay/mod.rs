//! Live play: what players and a relay say to each other, and the relay's rules.
//!
//! The players keep the game. A relay holds a copy while they play, checks what is added to it and
//! keeps the clocks, and either player can bring the game to a relay that has never seen it.
//! Nothing here knows of sockets, and the time is passed in.

mod link;
mod message;
#[cfg(any(test, feature = "server"))]
mod referee;
#[cfg(any(test, feature = "server"))]
mod room;
#[cfg(any(test, feature = "server"))]
mod rooms;
mod snapshot;
#[cfg(test)]
pub mod tests;
mod words;

pub use link::{LONGEST_SITE, LiveLink, is_home_address, site_address};
pub use message::{Claim, FromRelay, Refusal, Remark, State, ToRelay, Wish};
#[cfg(any(test, feature = "server"))]
pub use room::Peer;
#[cfg(any(test, feature = "server"))]
pub use rooms::Rooms;
pub use snapshot::{Snapshot, with_forced_pass};
