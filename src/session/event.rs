//! What the session has to tell. Animation, voice, saving and the screen reader follow from it.

use super::coach::CoachEvent;
use super::live::LiveEvent;
use super::records::command::RecordsEvent;
use super::{SnakeEvent, StandIn};
use crate::engine::Square;
use crate::table;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A game was put on the table, and the players want to see it.
    Seated,
    /// The game that was under way has gone to the history.
    SetAside,
    /// The engine is drawing a random opening.
    Dealing,
    /// It could not.
    NoOpening,
    /// Another window had taken the game further, and the table has followed.
    CaughtUp,
    /// The game was deleted, and the table is empty.
    Cleared,
    Table(table::Event),
    Snakes(SnakeEvent),
    /// The link for the friend is on the clipboard.
    LinkCopied,
    Live(LiveEvent),
    Hinted(Square),
    /// A person has no move and has to pass.
    MustPass,
    LongWait,
    Coach(CoachEvent),
    Records(RecordsEvent),
    /// Giga 2 chose a move in the engine's place.
    StoodIn(StandIn),
    /// What the store had refused is saved now.
    AllSaved,
    /// The player asked to save, and the store still refuses.
    StillUnsaved,
    /// The player asked to quit while something cannot be saved.
    QuitHeldUp,
}
