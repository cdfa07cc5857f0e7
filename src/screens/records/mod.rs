//! The players, their games and figures, and the ways in and out for games.

mod catalogue;

mod incoming;
mod players;
mod replay;
mod share;
mod statistics;
#[cfg(test)]
mod tests;
mod wording;

pub use incoming::receive;
pub use wording::date;

use catalogue::Catalogue;
use players::Players;
use replay::Replay;
use share::Share;
use statistics::StatisticsScreen;

use super::Desk;
use super::files::{open_file, save_file};
use super::menus::{Action, item};
use crate::notation::{Date, Format, Scoresheet};
use crate::platform::Request;
use crate::records::StoredGame;
use crate::workbench::{Item, Key};

pub fn player_items(desk: &Desk) -> Vec<Item<Action>> {
    vec![
        item(desk, "players.menu", |desk| desk.open(Players::default())).key(Key::Char('w')),
        item(desk, "statistics.menu", |desk| {
            StatisticsScreen::open(desk, desk.settings().setup.players[0]);
        })
        .key(Key::Char('i')),
    ]
}

pub fn history_items(desk: &Desk) -> Vec<Item<Action>> {
    let game_item = |key, action| item(desk, key, action).enabled(desk.table.is_some());
    vec![
        item(desk, "history.menu", Catalogue::open_history).key(Key::Char('j')),
        game_item("replay.menu", |desk| with_game(desk, Replay::open_stored)),
        game_item("share.menu-copy", |desk| {
            with_sheet(desk, |desk, sheet| share::copy(desk, &sheet, Format::Transcript));
        })
        .key(Key::Command('c'))
        .after_line(),
        item(desk, "share.menu-paste", |desk| desk.request(Request::Paste)).key(Key::Command('v')),
        item(desk, "share.menu-open", open_file).key(Key::Command('o')),
        game_item("share.menu-save", |desk| with_sheet(desk, Share::open)).key(Key::Command('s')),
        game_item("share.menu-link", |desk| {
            with_sheet(desk, |desk, sheet| share::copy(desk, &sheet, Format::Link));
        }),
        item(desk, "backup.export", export_backup).after_line(),
        item(desk, "backup.import", open_file),
    ]
}

/// Acts on the game on the board.
fn with_game(desk: &mut Desk, action: impl FnOnce(&mut Desk, StoredGame)) {
    if let Some(table) = &desk.table {
        action(desk, table.stored().clone());
    }
}

fn with_sheet(desk: &mut Desk, action: fn(&mut Desk, Scoresheet)) {
    with_game(desk, |desk, stored| action(desk, sheet_of(desk, &stored)));
}

fn sheet_of(desk: &Desk, stored: &StoredGame) -> Scoresheet {
    desk.records.scoresheet(stored, desk.language())
}

fn export_backup(desk: &mut Desk) {
    let backup = desk.records.backup();
    save_file(desk, &dated_name(desk, "backup", "ron"), backup);
}

/// A file name with the local date and time, such as `reversi-backup-1988-03-21-2015.ron`.
fn dated_name(desk: &Desk, kind: &str, extension: &str) -> String {
    let now = desk.now.unix + i64::from(desk.now.utc_offset);
    let (today, hour, minute) = (Date::from_unix(now), now / 3600 % 24, now / 60 % 60);
    format!("reversi-{kind}-{today}-{hour:02}{minute:02}.{extension}")
}
