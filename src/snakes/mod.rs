//! Snake Battle: snakes that are taught with picture cards and then fight on their own.
//!
//! A [`Snake`] has a [`Deck`] of [`Card`]s. In a [`Battle`], its [`Brain`] holds them against its
//! [`View`] of the [`Field`] to choose each move. Battles add up to a [`Match`], and the [`Club`]
//! keeps the roster, the careers and the [`Ladder`]. The rules are in docs/snake-battle.md.

mod file;
mod league;
mod link;
mod lock;
mod rules;
mod snake;
mod story;
#[cfg(test)]
mod tests;

pub use file::{FILE_EXTENSION, MAX_FILE_BYTES, is_snake_file};
pub use league::bet::{Bet, Settlement};
pub use league::bout::Bout;
pub use league::career::{Career, Fight, Outcome};
pub use league::climb::{Climb, Stage};
pub use league::club::{Arrival, Club, NameError, Refusal, START_COINS};
pub use league::contest::{MATCH_BATTLES, Match, fresh_seed};
pub use league::ladder::Ladder;
pub use league::replay::Replay;
pub use league::residents::{ARENAS, RESIDENTS, built_in, built_ins, with_first_rivals};
pub use link::LinkError;
pub use lock::Lock;
pub use rules::battle::{Battle, Ending, MAX_STEPS, winner};
pub use rules::brain::{Brain, Choice, Fit};
pub use rules::card::{Card, Element, Group, Likeness, Mark};
pub use rules::deck::{Deck, MAX_CARDS, Warning};
pub use rules::editor_level::EditorLevel;
pub use rules::field::{Cell, FIELD_SIDE, Field, MAX_SEATS, SEATS, START_LENGTH};
pub use rules::first_bite::first_bite_seed;
pub use rules::geometry::{Direction, Orientation, Spot, Spots};
pub use rules::view::View;
pub use snake::{MAX_NAME_LENGTH, Skin, Snake, SnakeId, tidy_name};
pub use story::{
    Bite, CardUse, Chronicle, Debrief, Fortune, HURRIED, Mishap, Moment, Remark, Tip, pacing,
    remarks,
};
