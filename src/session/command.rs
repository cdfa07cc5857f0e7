//! What a person asks of the session, by mouse, finger or key alike.

use super::SnakeCommand;
use super::coach::CoachCommand;
use super::live::LiveCommand;
use super::records::command::RecordsCommand;
use super::study::StudyCommand;
use crate::engine::{Color, Game, Level, Move, Position};
use crate::narrator::Cue;
use crate::notation::TurnLink;
use crate::records::{PlayerId, Settings, Setup, StoredGame};

/// One that does not fit the moment does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A new game. The choices are remembered for the next.
    Begin(Setup),
    /// One against this level on even terms, with no clock and no drawn opening. The other
    /// choices are as they were.
    Challenge(PlayerId, Level),
    /// A game from the end of these moves.
    PlayOn(Setup, Game),
    /// The game on the table once more, with the same opponents and choices.
    Rematch,
    /// The game on the table or, after a start, the one that was saved last.
    Continue,
    Resume(Box<StoredGame>),
    /// Gives up waiting for a random opening.
    CancelDeal,
    /// The player looks into this game with the engine, which is help if it is unfinished.
    Examine(Box<StoredGame>),

    /// A game by link from this start, against a friend of this name.
    Invite(PlayerId, String, Position),
    /// Opens the link's game, and plays the friend's answer if that is what it brings. A game that
    /// is new here becomes this player's.
    TakeLink(TurnLink, PlayerId),
    /// Makes the link's game what the link says, whatever it was.
    FollowLink(TurnLink),
    /// Hands the link of the game on the table to the share sheet or, failing that, the clipboard.
    SendLink,
    CopyLink,
    /// That link has gone out.
    MarkShared,
    Live(LiveCommand),

    Play(Move),
    Undo,
    Redo,
    Hint,
    MoveNow,
    Pause,
    Stop,
    /// For the person to move, or the one who waits for the computer or a friend.
    Resign,
    /// For either of two people at this screen.
    ResignAs(Color),

    Coach(CoachCommand),
    Study(StudyCommand),
    Snakes(Box<SnakeCommand>),

    Records(RecordsCommand),

    ChangeSettings(Settings),
    ToggleSound,
    Say(Cue),

    /// Tries at once to save what is unsaved.
    Save,
    /// Closes the window, unless something would be lost.
    Quit,
}

impl From<SnakeCommand> for Command {
    fn from(command: SnakeCommand) -> Command {
        Command::Snakes(Box::new(command))
    }
}
