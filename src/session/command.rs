//! What a person asks of the session, by mouse, finger or key alike.

use crate::engine::{Game, Level, Move};
use crate::narrator::Cue;
use crate::records::{PlayerId, Settings, Setup, StoredGame};

/// One that does not fit the moment does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A new game. The choices are remembered for the next.
    Begin(Setup),
    /// One against this level on even terms, with the other choices as they were.
    Challenge(PlayerId, Level),
    /// A game from the end of these moves.
    PlayOn(Setup, Game),
    /// The game on the table once more, with the same opponents and choices.
    Rematch,
    /// The game on the table or, after a start, the one that was saved last.
    Continue,
    Resume(StoredGame),
    /// Gives up waiting for a random opening.
    CancelDeal,
    /// The player looks into this game with the engine, which is help if it is unfinished.
    Examine(StoredGame),

    Play(Move),
    Undo,
    Redo,
    Hint,
    MoveNow,
    Pause,
    Stop,
    Resign,

    ChangeSettings(Settings),
    ToggleSound,
    Say(Cue),

    /// Tries at once to save what is unsaved.
    Save,
    /// Closes the window, unless something would be lost.
    Quit,
}
