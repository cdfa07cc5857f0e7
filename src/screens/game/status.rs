//! The sentences on the game screen: whose turn it is, and a tip.

use crate::engine::Move;
use crate::records::Ending;
use crate::screens::Desk;
use crate::table::Table;

pub fn turn_sentence(desk: &Desk) -> String {
    let language = desk.language();
    let Some(table) = &desk.table else { return language.text("turn.no-game").to_owned() };
    let position = table.position();
    let names = desk.side_names();
    let faces_computer = table.computers()[!position.to_move()];
    let follows_pass = table.stored().game.moves().last() == Some(&Move::Pass);
    let key = match (table.is_persons_turn(), position.must_pass()) {
        _ if table.stored().ending == Ending::Stopped => "turn.stopped",
        _ if table.is_over() => "turn.over",
        _ if table.is_paused() => "turn.paused",
        (true, true) if faces_computer => "turn.you-must-pass",
        (_, true) => "turn.must-pass",
        (true, _) if faces_computer && follows_pass => "turn.you-again",
        (true, _) if faces_computer => "turn.you",
        (true, _) => "turn.person",
        (false, _) => "turn.thinking",
    };
    language.format(
        key,
        &[("name", &names[position.to_move()]), ("other", &names[!position.to_move()])],
    )
}

/// The key of the tip that fits the moment.
pub fn tip(table: Option<&Table>, uses_keyboard: bool) -> &'static str {
    match table {
        None => "tip.no-game",
        Some(table) if table.is_over() => "tip.over",
        Some(table) if table.is_watched() => "tip.watching",
        Some(table) if table.is_persons_turn() && table.position().must_pass() => "tip.pass",
        Some(table) if table.hint().is_some() => "tip.hint",
        Some(table) if table.can_redo() => "tip.redo",
        Some(_) if uses_keyboard => "tip.keyboard",
        Some(_) => "tip.play",
    }
}
