//! The sentences on the game screen: whose turn it is, and a tip.

use crate::engine::{ByColor, Move};
use crate::records::Ending;
use crate::screens::friends;
use crate::session::{ActiveGame, PlayContext};

pub fn turn_sentence(
    active: &ActiveGame,
    names: &ByColor<String>,
    context: &PlayContext,
) -> String {
    let (table, language) = (active.table(), context.preferences.language);
    if let Some(share) = context.engine_download.filter(|_| active.progress().is_some()) {
        return language.format("turn.loading", &[("percent", &((share * 100.0) as u32))]);
    }
    if let Some(sentence) = friends::turn_sentence(table.stored(), context) {
        return sentence;
    }
    let position = table.position();
    let is_alone = active.computers()[!position.to_move()] || table.stored().link.is_some();
    let follows_pass = table.stored().game.moves().last() == Some(&Move::Pass);
    let is_first_move = table.stored().game.moves().len() < 2;
    let has_dots = context.preferences.settings.show_legal_moves;
    let key = match (active.is_persons_turn(), position.must_pass()) {
        _ if table.stored().ending == Ending::Stopped => "turn.stopped",
        _ if matches!(table.stored().ending, Ending::OutOfTime(_)) => "clock.up",
        _ if table.is_over() => "turn.over",
        _ if table.is_paused() => "turn.paused",
        (false, _) if active.is_following() => "turn.elsewhere",
        (true, true) if is_alone => "turn.you-must-pass",
        (_, true) => "turn.must-pass",
        (true, _) if is_alone && follows_pass => "turn.you-again",
        (true, _) if is_alone && is_first_move && has_dots => "turn.you-first",
        (true, _) if is_alone => "turn.you",
        (true, _) => "turn.person",
        (false, _) => "turn.thinking",
    };
    language.format(
        key,
        &[("name", &names[position.to_move()]), ("other", &names[!position.to_move()])],
    )
}

/// The key of the tip that fits the moment.
pub fn tip(active: &ActiveGame, uses_keyboard: bool) -> &'static str {
    let table = active.table();
    match () {
        _ if table.is_over() => "tip.over",
        _ if table.is_together() || table.is_live() && table.is_timed() => "live.tip",
        _ if table.stored().link.is_some() => "link.tip",
        _ if table.is_watched() => "tip.watching",
        _ if active.hint().is_some() => "tip.hint",
        _ if table.is_timed() => "clock.tip",
        _ if active.is_persons_turn() && table.position().must_pass() => "tip.pass",
        _ if table.can_redo() => "tip.redo",
        _ if uses_keyboard => "tip.keyboard",
        _ => "tip.play",
    }
}
