//! One game being played: whose turn it is, the pace, the clocks, the undo rules and how it ends.
//!
//! [`Command`]s and the time go in, and [`Event`]s come out. Who moves always follows from the
//! position, and every move passes the same check, whoever made it.

mod by_link;
mod clock;
mod deal;
mod live;
mod pace;
mod play;
mod played;
#[cfg(test)]
mod tests;
mod undo;

pub use by_link::{
    Arrival, follow, game_by_link, judge, latest_of_friend, line_left_by, turn_link_of,
};
pub use clock::{Reading, allowance};
pub use deal::{Origin, deal, setup_to_play_on};
pub use live::{clocks_after, game_at_relay, snapshot_of};
pub use pace::Pace;
pub use play::{Attention, Command, Event, Table};
pub use played::Played;
