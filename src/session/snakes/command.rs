//! What a person asks of Snake Battle.

use crate::snakes::{Bet, Deck, EditorLevel, Skin, Snake, SnakeId};

/// A snake given as `seen` is changed only if no other window has changed it since.
#[derive(Clone, Debug, PartialEq)]
pub enum SnakeCommand {
    Hatch {
        name: String,
        skin: Skin,
    },
    Amend {
        seen: Snake,
        name: String,
        skin: Skin,
    },
    /// Without a password the lock comes off.
    Lock {
        seen: Snake,
        password: Option<String>,
    },
    Teach {
        seen: Snake,
        deck: Deck,
    },
    /// Takes in a snake from a file or a link.
    Receive(Snake),
    Dismiss(SnakeId),
    SetEditorLevel(EditorLevel),

    Seat(usize, SnakeId),
    Unseat(SnakeId),
    /// Makes sure that this snake is in the line-up.
    SendIn(SnakeId),

    /// The player wants to bet, so an empty purse is refilled.
    OpenPurse,
    /// On the next battle.
    PlaceBet(Option<Bet>),
    /// The player has been told how the last bet came out.
    AcknowledgeBet,

    BeginBattle,
    /// This snake meets its first rivals, and soon bites.
    BeginLessonBattle(SnakeId),
    /// The battle that was begun has been watched to its end, and so it counts.
    FinishBattle,
    PlayMatch,
    Climb(SnakeId),
}
