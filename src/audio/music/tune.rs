//! The tunes that there are.

use crate::engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "the screens are about to name their tunes")]
pub enum Tune {
    Title,
    Ending,
    Snakes,
    /// A few seconds in an opponent's character. The narrator plays it by itself when the opponent
    /// is introduced or sits down to a game.
    Sting(Level),
}
