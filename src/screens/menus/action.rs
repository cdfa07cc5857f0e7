//! What a menu item, or a button that stands for one, asks for.

use crate::notation::Format;
use crate::platform::Request;
use crate::records::Mode;
use crate::screens::dialogs::help::Help;
use crate::screens::friends::Errand;
use crate::session::Command;

/// It is also the command of the two screens that have the menus.
#[derive(Clone)]
pub enum Action {
    Send(Command),
    Request(Request),
    OpenMenu(usize),
    /// The requester, with this mode or the last.
    NewGame(Option<Mode>),
    TwoPlayers,
    Friend(Errand),
    AskForRematch,
    AskToEnd,
    /// One step out: from the game to the title, and from there out of the program.
    Leave,
    Opponents,
    Snakes,
    Players,
    Statistics,
    History,
    Library,
    Explore,
    Repertoire,
    Replay,
    SetUp,
    Copy(Format),
    Share,
    OpenFile,
    Backup,
    Review,
    Puzzles,
    Lesson,
    Course,
    Progress,
    Options,
    Help(Help),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Title,
    Board,
}
