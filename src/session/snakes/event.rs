//! What came of a command to Snake Battle.

use crate::snakes::{Arrival, Climb, Match, Refusal, Settlement, Snake};

#[derive(Clone, Debug, PartialEq)]
pub enum SnakeEvent {
    /// A snake was hatched, amended or locked, and is now like this.
    Saved(Result<Snake, Refusal>),
    Taught(Result<(), Refusal>),
    Received(Arrival, Snake),
    /// The purse was empty, and now holds so many coins.
    Refilled(u32),
    /// The snake that was backed has left the line-up.
    BetOff,
    BattleBegun {
        snakes: Vec<Snake>,
        seed: u64,
        settlement: Option<Settlement>,
    },
    /// With each entrant's change of rating.
    MatchPlayed(Match, Vec<i32>),
    /// The same for each stage.
    Climbed(Climb, Vec<Vec<i32>>),
    /// Another window has deleted the challenger.
    ChallengerGone,
}
