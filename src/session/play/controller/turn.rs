//! What a controller is given for its turn, and what it can do with it.

use rand::rngs::StdRng;

use crate::engine::{Move, Position, Square};
use crate::session::{EngineClient, Preferences};
use crate::table::Attention;

pub struct Turn<'a> {
    pub position: Position,
    /// Whether the last move has been seen, and nothing holds up the next.
    pub is_ready: bool,
    pub attention: Attention,
    /// Whether a person who has no move passes without being asked.
    pub passes_unasked: bool,
    /// Whether one who takes long is teased.
    pub is_impatient: bool,
    /// The next move of a friend's link.
    pub arriving: Option<Move>,
    /// On the clock, the seconds that this move may take.
    pub allowance: Option<f64>,
    pub now: f64,
    pub preferences: Preferences,
    pub engine: &'a mut EngineClient,
    pub rng: &'a mut StdRng,
    /// Set if Giga 2 had to do the engine's work.
    pub stand_in: Option<StandIn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StandIn {
    EngineFailed,
    /// The player would not wait for its download.
    EngineLate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Play(Move),
    Hint(Square),
    TellMustPass,
    Tease,
}
