//! How a game by link stands, in words.

use super::live;
use super::names::friend_name;
use crate::records::{Stage, StoredGame};
use crate::session::PlayContext;
use crate::table::latest_of_friend;
use crate::workbench::{shortened, text_width};

/// What the game waits for and who it is against, within `width`.
pub fn what_is_due(stage: Stage, stored: &StoredGame, context: &PlayContext, width: i32) -> String {
    let key = match stage {
        _ if stored.clocks.is_some() && !stored.ending.is_final() => "live.due",
        Stage::ToMove => "link.due-move",
        Stage::ToSend => "link.due-send",
        Stage::Waiting => "link.due-wait",
    };
    let words = |name: &str| context.preferences.language.format(key, &[("name", &name)]);
    words(&shortened(&friend_name(stored, context), width - text_width(&words(""))))
}

/// A live game without a clock is one by link again while it has no server to ask for.
pub fn is_played_live(stored: &StoredGame, context: &PlayContext) -> bool {
    stored.live.is_some() && (stored.clocks.is_some() || context.live.link().is_some())
}

/// Whose turn it is, unless it is the player's.
pub fn turn_sentence(stored: &StoredGame, context: &PlayContext) -> Option<String> {
    let key = match stored.stage()? {
        Stage::ToMove => return None,
        _ if is_played_live(stored, context) => return live::turn_sentence(stored, context),
        Stage::ToSend if stored.ending.is_final() => "link.turn-result",
        Stage::ToSend => "link.turn-send",
        Stage::Waiting => "link.turn-wait",
    };
    Some(context.preferences.language.format(key, &[("name", &friend_name(stored, context))]))
}

/// What the friend did last, or what happens next.
pub fn story(stored: &StoredGame, context: &PlayContext) -> Option<String> {
    if is_played_live(stored, context) {
        return live::story(stored, context);
    }
    let (_, latest) = latest_of_friend(&stored.game, stored.friend()?);
    let key = match (stored.stage()?, latest.len()) {
        _ if stored.ending.is_final() => return None,
        (Stage::ToMove, 0) if stored.game.moves().is_empty() => "link.story-first",
        (Stage::ToMove, 0) => "link.story-again",
        (Stage::ToMove, 1) => "link.story-played",
        (Stage::ToMove, _) => "link.story-passed",
        (Stage::ToSend, _) if stored.game.moves().is_empty() => "link.story-invite",
        (Stage::ToSend, _) => "link.story-send",
        (Stage::Waiting, _) => "link.story-wait",
    };
    let squares: Vec<_> = latest.iter().filter_map(|played| Some(played.square?.name())).collect();
    let (name, squares) = (friend_name(stored, context), squares.join(", "));
    Some(context.preferences.language.format(key, &[("name", &name), ("squares", &squares)]))
}
