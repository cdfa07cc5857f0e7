//! What a friend is called.

use crate::records::StoredGame;
use crate::session::PlayContext;

pub(super) fn friend_name(stored: &StoredGame, context: &PlayContext) -> String {
    let name = |side| context.store.seat_name(&stored.seats[side], context.preferences.language);
    stored.friend().map(name).unwrap_or_default()
}
