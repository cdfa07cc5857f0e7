//! What arrives from outside: pasted text, links, and files of games or backups.
//!
//! None of it disturbs the game on the board until the player chooses to play on.

use super::catalogue::{Catalogue, Found};
use super::{Replay, wording};
use crate::notation::{ReadError, Reader};
use crate::platform::{Event, File};
use crate::records::Unreadable;
use crate::screens::Desk;

/// Nearly twice the whole WTHOR archive, and about 100 MB in memory.
const MOST_GAMES: usize = 250_000;

/// Deals with an event that no screen has taken.
pub fn receive(desk: &mut Desk, event: &Event) {
    let language = desk.language();
    match event {
        Event::Pasted(text) => {
            open(desk, &[(language.text("read.clipboard"), text.as_bytes())], &[])
        }
        Event::Link(text) => open(desk, &[(language.text("read.link"), text.as_bytes())], &[]),
        Event::Opened(files) => {
            let sources = files.iter().filter(|file| !Reader::is_name_file(&file.name));
            let sources: Vec<_> = sources.map(|file| (&file.name[..], &file.bytes[..])).collect();
            match sources.is_empty() {
                true => desk.tell(language.text("read.names-only")),
                false => open(desk, &sources, files),
            }
        }
        Event::Written(name) => desk.mention(language.format("files.saved", &[("name", name)])),
        _ => {}
    }
}

/// Each source is a name and its bytes. WTHOR's name files are looked for among `companions`.
fn open(desk: &mut Desk, sources: &[(&str, &[u8])], companions: &[File]) {
    let language = desk.language();
    let mut found: Vec<Found> = Vec::new();
    for &(name, bytes) in sources {
        if import_backup(desk, name, bytes) {
            continue;
        }
        let describe = |error: ReadError| wording::read_error(language, name, &error);
        match Reader::new(bytes) {
            Ok(mut reader) => {
                companions.iter().for_each(|file| reader.add_name_file(&file.name, &file.bytes));
                let games = reader.games().take((MOST_GAMES + 1).saturating_sub(found.len()));
                found.extend(games.map(|game| game.map_err(describe)));
            }
            Err(error) => found.push(Err(describe(error))),
        }
    }
    let is_cut_short = found.len() > MOST_GAMES;
    found.truncate(MOST_GAMES);
    match &found[..] {
        [] => {}
        [only] => open_found(desk, only),
        _ => {
            let names: Vec<_> = sources.iter().map(|(name, _)| *name).collect();
            Catalogue::open_found(desk, names.join(", "), found);
        }
    }
    if is_cut_short {
        desk.tell(language.format("read.too-many", &[("most", &MOST_GAMES)]));
    }
}

pub fn open_found(desk: &mut Desk, found: &Found) {
    match found {
        Ok(sheet) => Replay::open_sheet(desk, sheet.clone()),
        Err(message) => desk.tell(message),
    }
}

/// Returns whether it was a backup at all.
fn import_backup(desk: &mut Desk, name: &str, bytes: &[u8]) -> bool {
    let outcome = desk.records.plan_import(bytes).map(|plan| desk.records.import(plan, &[]));
    // The backup may have brought another language.
    let language = desk.language();
    let report = match outcome {
        Err(Unreadable::Foreign) => return false,
        Err(Unreadable::Damaged) => language.text("backup.damaged").to_owned(),
        Err(Unreadable::Newer) => language.text("backup.newer").to_owned(),
        Ok(imported) => {
            let (games, players) = (imported.saved.games, imported.saved.players.len());
            language.format("backup.imported", &[("games", &games), ("players", &players)])
        }
    };
    desk.tell(format!("{name}\n{report}"));
    true
}
