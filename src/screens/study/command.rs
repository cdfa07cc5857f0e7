//! What can be asked of the study board, by button, menu or key alike.

use super::set_up::Purpose;
use crate::engine::{Position, Square};
use crate::records::Setup;
use crate::screens::coach::ReviewEnd;
use crate::session::coach::CoachCommand;
use crate::session::study::Edit;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Leave,
    OpenMenu(usize),
    Help,

    First,
    Back,
    Forward,
    Last,
    /// To the position after these moves of the tree.
    GoTo(Vec<Square>),
    /// To the position after so many moves of the main line.
    GoToMove(usize),
    /// To the position before the move with this number, where the coach speaks of it.
    Explain(usize),
    /// Out of a demonstration or a variation.
    Return,
    Play(Square),

    AskForNote,
    AskToDelete,
    Edit(Edit),
    /// Takes up the study as it is saved now, at the end of these moves if it has them.
    Recall(Vec<Square>),

    ToggleAnalysis,
    ToggleExplorer,
    /// The library's games that went on with this move.
    ListGames(Square),
    /// Asks whose games the explorer is to count.
    Scout,
    Repertoire,
    AskToPrepare,
    Prepare(CoachCommand),
    ToggleList,
    Solve,
    CancelSolving,
    Retry,
    ShowWhy,
    ShowBestLine,
    Puzzles,
    /// To the chapter on what is wrong with the move in question.
    Chapter,
    /// Of the game as it was played.
    Review,
    Reviewed(Box<ReviewEnd>),

    Turn,
    Mirror,
    Straighten,

    PlayOn,
    Begin(Setup),
    Resume,
    OpenFile,
    Share,
    Copy,
    Picture,
    SetUp,
    /// `None` if nothing was set up after all.
    TakeUp(Option<(Position, Purpose)>),
}

impl Command {
    /// Whether it shows what the engine or the book knows.
    pub fn is_help(&self) -> bool {
        use Command::*;
        matches!(self, ToggleAnalysis | ToggleExplorer | Solve | Review | Scout | Repertoire)
    }

    /// Whether it covers the board with a screen that may use the engine.
    pub fn opens_a_screen(&self) -> bool {
        use Command::*;
        matches!(self, Puzzles | Chapter | Review | SetUp | ListGames(_) | Scout | Repertoire)
    }
}
