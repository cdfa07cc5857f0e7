//! What arrives from outside: pasted text, links, and files of games or backups.
//!
//! None of it disturbs the game on the board until the player chooses to play on.

use super::catalogue::{Catalogue, Found, open_found};
use super::wording;
use crate::notation::{ReadError, Reader};
use crate::platform::{Event, File};
use crate::records::Unreadable;
use crate::screens::screen::Shell;
use crate::session::Archive;

/// Nearly twice the whole WTHOR archive, and about 100 MB in memory.
const MOST_GAMES: usize = 250_000;

/// Deals with an event that no screen has taken.
pub fn receive<C: 'static>(archive: &mut Archive, shell: &mut Shell<C>, event: &Event) {
    let language = archive.preferences.language;
    match event {
        Event::Pasted(text) => {
            open(archive, shell, &[(language.text("read.clipboard"), text.as_bytes())], &[])
        }
        Event::Link(text) => {
            open(archive, shell, &[(language.text("read.link"), text.as_bytes())], &[])
        }
        Event::Opened(files) => {
            let sources = files.iter().filter(|file| !Reader::is_name_file(&file.name));
            let sources: Vec<_> = sources.map(|file| (&file.name[..], &file.bytes[..])).collect();
            match sources.is_empty() {
                true => shell.tell(language.text("read.names-only")),
                false => open(archive, shell, &sources, files),
            }
        }
        Event::Copied => shell.mention(language.text("share.copied")),
        Event::Written(name) => shell.mention(language.format("files.saved", &[("name", name)])),
        _ => {}
    }
}

/// Each source is a name and its bytes. WTHOR's name files are looked for among `companions`.
fn open<C: 'static>(
    archive: &mut Archive,
    shell: &mut Shell<C>,
    sources: &[(&str, &[u8])],
    companions: &[File],
) {
    let language = archive.preferences.language;
    let mut found: Vec<Found> = Vec::new();
    for &(name, bytes) in sources {
        if import_backup(archive, shell, name, bytes) {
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
        [only] => open_found(shell, only),
        _ => {
            let names: Vec<_> = sources.iter().map(|(name, _)| *name).collect();
            Catalogue::open_found(shell, names.join(", "), found);
        }
    }
    if is_cut_short {
        shell.tell(language.format("read.too-many", &[("most", &MOST_GAMES)]));
    }
}

/// Returns whether it was a backup at all.
fn import_backup<C: 'static>(
    archive: &mut Archive,
    shell: &mut Shell<C>,
    name: &str,
    bytes: &[u8],
) -> bool {
    let outcome = archive.records.plan_import(bytes).map(|plan| archive.records.import(plan, &[]));
    // The backup may have brought another language.
    let language = archive.records.settings().language.unwrap_or(shell.language);
    let report = match outcome {
        Err(Unreadable::Foreign) => return false,
        Err(Unreadable::Damaged) => language.text("backup.damaged").to_owned(),
        Err(Unreadable::Newer) => language.text("backup.newer").to_owned(),
        Ok(imported) => {
            let (games, players) = (imported.saved.games, imported.saved.players.len());
            language.format("backup.imported", &[("games", &games), ("players", &players)])
        }
    };
    shell.tell(format!("{name}\n{report}"));
    true
}
