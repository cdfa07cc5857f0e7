//! Snake Battle: snakes that are taught with picture cards and then fight on their own.
//!
//! A [`Snake`] has a [`Deck`] of [`Card`]s. In a [`Battle`], its [`Brain`] holds them against its
//! [`View`] of the [`Field`] to choose each move. Battles add up to a [`Match`], and the [`Club`]
//! keeps the roster, the careers and the [`Ladder`]. The rules are in docs/snake-battle.md.

mod battle;
mod bet;
mod bout;
mod brain;
mod card;
mod career;
mod climb;
mod club;
mod contest;
mod deck;
mod editor_level;
mod field;
mod file;
mod first_bite;
mod geometry;
mod ladder;
mod lineup;
mod link;
mod lock;
mod replay;
mod residents;
mod snake;
mod story;
#[cfg(test)]
mod tests;
mod view;

pub use battle::{Battle, Ending, MAX_STEPS, winner};
pub use bet::{Bet, Settlement};
pub use bout::Bout;
pub use brain::{Brain, Choice, Fit};
pub use card::{Card, Element, Group, Likeness, Mark};
pub use career::{Career, Fight, Outcome};
pub use climb::{Climb, Stage};
pub use club::{Arrival, Club, NameError, Refusal, START_COINS};
pub use contest::{MATCH_BATTLES, Match, fresh_seed};
pub use deck::{Deck, MAX_CARDS, Warning};
pub use editor_level::EditorLevel;
pub use field::{Cell, FIELD_SIDE, Field, MAX_SEATS, SEATS, START_LENGTH};
pub use file::{FILE_EXTENSION, MAX_FILE_BYTES, is_snake_file};
pub use first_bite::first_bite_seed;
pub use geometry::{Direction, Orientation, Spot, Spots};
pub use ladder::Ladder;
pub use link::LinkError;
pub use lock::Lock;
pub use replay::Replay;
pub use residents::{ARENAS, RESIDENTS, built_in, built_ins, with_first_rivals};
pub use snake::{MAX_NAME_LENGTH, Skin, Snake, SnakeId, tidy_name};
pub use story::{
    Bite, CardUse, Chronicle, Debrief, Fortune, HURRIED, Mishap, Moment, Remark, Tip, pacing,
    remarks,
};
pub use view::View;
