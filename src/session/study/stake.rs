//! Whether looking into a study with the engine or the book is help with a game under way.

use crate::records::StoredGame;

/// The player's unfinished game that a study is of. The engine stays off until they ask for it.
#[derive(Default)]
pub struct Stake(Option<StoredGame>);

/// The game is one in which no help may be taken.
pub struct NoHelp;

impl Stake {
    /// `game` is the study's own, or else the one that stands where the study ends.
    pub fn of(game: Option<StoredGame>) -> Stake {
        Stake(game.filter(|game| !game.ending.is_final()))
    }

    pub fn game(&self) -> Option<&StoredGame> {
        self.0.as_ref()
    }

    /// The player asks for what the engine or the book knows. Returns the game, if there is
    /// one, that is to count as assisted from now on.
    pub fn consult(&mut self) -> Result<Option<StoredGame>, NoHelp> {
        match self.0.take_if(|game| game.allows_help()) {
            None if self.0.is_some() => Err(NoHelp),
            game => Ok(game),
        }
    }
}
