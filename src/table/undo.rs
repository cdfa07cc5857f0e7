//! Taking moves back, by the two rules or until a link is shared, and playing them again.

use super::Played;
use crate::engine::{Color, Move};
use crate::records::{Ending, Seat, StoredGame, UndoRule};

/// Whether this side's moves are a person's at this screen, and so can be taken back.
pub fn is_by_hand(stored: &StoredGame, side: Color) -> bool {
    !matches!(stored.seats[side], Seat::Computer(_) | Seat::Friend(_))
}

/// Whether a person at this screen has placed a disc.
pub fn has_disc_by_hand(stored: &StoredGame) -> bool {
    Played::all_of(&stored.game).any(|it| it.square.is_some() && is_by_hand(stored, it.side))
}

/// How many moves an undo would leave: all before a person's latest disc.
pub fn target(stored: &StoredGame) -> Option<usize> {
    let turns = Played::all_of(&stored.game).enumerate();
    let (latest, _) =
        turns.filter(|(_, it)| it.square.is_some() && is_by_hand(stored, it.side)).last()?;
    let is_unanswered = latest + 1 == stored.game.moves().len() && !stored.ending.is_final();
    let is_allowed = match stored.undo {
        _ if matches!(stored.ending, Ending::OutOfTime(_)) => false,
        _ if stored.link.is_some() => {
            latest >= stored.settled
                && matches!(stored.ending, Ending::InProgress | Ending::PlayedOut)
        }
        UndoRule::Free => true,
        UndoRule::Once => is_unanswered && latest >= stored.settled,
    };
    is_allowed.then_some(latest)
}

/// A result that was reached stands: the records keep it apart from what is played now.
pub fn take_back(stored: &mut StoredGame, kept: usize) {
    match stored.undo {
        _ if stored.link.is_some() => {}
        UndoRule::Once => stored.settled = kept + 1,
        UndoRule::Free => {
            stored.assisted = true;
            stored.undone.extend(stored.game.moves()[kept..].iter().rev());
        }
    }
    stored.game = stored.game.truncated(kept);
    (stored.ending, stored.ended) = (Ending::InProgress, None);
}

/// Plays what was undone, up to the next disc that a person placed. Returns the last move.
pub fn redo(stored: &mut StoredGame) -> Option<Played> {
    let mut last = None;
    while let Some(played) = stored.undone.pop() {
        last = Some(Played::of(stored.game.position(), played));
        stored.game.play(played).expect("undone moves were legal here");
        let to_move = stored.game.position().to_move();
        if is_by_hand(stored, to_move) && stored.undone.last() != Some(&Move::Pass) {
            break;
        }
    }
    last
}
