//! The great moments after a game. Each has a fanfare and a line of its own.

use super::side::Side;
use crate::audio::Fanfare;

/// Cue these after the verdict, as each is shown. Their lines wait their turn behind it, and
/// `Narrator::cue` returns the line. A fanfare takes the place of `Effect::Win` or `Effect::Loss`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// This side has left the other no disc. The verdict has the words for it.
    WipeOut(Side),
    /// The person has won from far behind.
    Comeback,
    /// The person has beaten this opponent for the first time.
    FirstWin,
    ThirdStar,
    /// Four more opponents are beaten.
    Milestone,
    /// The opponent asks what the winner is called.
    AskName,
    /// It has been told.
    Named(String),
    /// Maxine breaks down. This cuts off whatever is being said.
    SystemFailure,
    /// Dotty prints the certificate.
    Certificate,
}

impl Occasion {
    pub(super) fn fanfare(&self) -> Option<Fanfare> {
        match self {
            Occasion::WipeOut(Side::Me) => Some(Fanfare::WipedOut),
            Occasion::WipeOut(_) => Some(Fanfare::WipeOut),
            Occasion::Comeback => Some(Fanfare::Comeback),
            Occasion::FirstWin => Some(Fanfare::FirstWin),
            Occasion::ThirdStar => Some(Fanfare::ThirdStar),
            Occasion::Milestone => Some(Fanfare::Milestone),
            Occasion::SystemFailure => Some(Fanfare::SystemFailure),
            Occasion::AskName | Occasion::Named(_) | Occasion::Certificate => None,
        }
    }
}
