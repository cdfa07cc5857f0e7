//! A battle as a show, for the Battle screen and for a match's highlights alike.

mod banner;
mod bodies;
mod commentator;
mod field;
mod fireworks;
mod layout;
mod playback;
mod scoreboard;

pub use banner::{Banner, headline_plate, plate};
pub use commentator::Commentator;
pub use field::stadium;
pub use fireworks::fireworks;
pub use layout::Layout;
pub use playback::{Beat, Pace, Playback};
pub use scoreboard::{Score, scoreboard, scores_in_words};
