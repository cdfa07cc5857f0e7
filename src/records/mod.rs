//! What a player has: games, ratings, stars, studies and collections, and how two copies merge.
//!
//! Nothing here knows how it is stored.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

pub(crate) mod game;
pub(crate) mod hash;
pub mod library;
pub(crate) mod players;
pub mod preparation;
mod said_lines;
mod settings;
mod setup;
pub(crate) mod study;

pub use game::by_link::Stage;
pub use game::id::GameId;
pub use game::live_seat::{LiveSeat, Prints, Token};
pub use game::standing::{Outcome, Standing};
pub use game::stored_game::{Ending, Link, StoredGame};
pub use game::time_control::{Clocks, TimeControl};
pub use players::matching::UncertainPlayer;
pub use players::player::Player;
pub use players::player::{MAX_NAME_LENGTH, PlayerId, Seat};
pub use players::statistics::{Statistics, Tally};
pub use said_lines::{LineMark, SaidLines};
pub use settings::{PaletteChoice, Settings, Speed};
pub use setup::{Mode, Party, Setup, Start, UndoRule};
