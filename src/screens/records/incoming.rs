//! What arrives from outside: pasted text, links, and files of games.
//!
//! None of it disturbs the game on the board until the player chooses to play on.

use std::sync::Arc;

use super::{found, loading};
use crate::notation::{Reader, read_link};
use crate::platform::{Event, File};
use crate::screens::frame::screen::Shell;
use crate::screens::study::StudyBoard;
use crate::session::RecordsContext;

/// Deals with an event that no screen has taken.
pub fn receive<C: 'static>(context: &mut RecordsContext, shell: &mut Shell<C>, event: &Event) {
    let language = context.preferences.language;
    match event {
        Event::Pasted(text) => open_text(shell, language.text("read.clipboard"), text),
        Event::Link(text) => open_text(shell, language.text("read.link"), text),
        Event::GamesRead(_, games) => found::present(shell, Arc::clone(games)),
        Event::Opened(files) if files.iter().all(|file| Reader::is_name_file(&file.name)) => {
            shell.tell(language.text("read.names-only"))
        }
        Event::Opened(files) => loading::read(shell, files.clone(), Some(found::present)),
        Event::Copied => shell.mention(language.text("share.copied")),
        Event::Written(name) => {
            // A page never learns whether a download was kept.
            let key = if shell.is_browser { "files.downloading" } else { "files.saved" };
            shell.mention(language.format(key, &[("name", name)]))
        }
        _ => {}
    }
}

/// One of our own links needs no reader, which the page would have to fetch.
fn open_text<C: 'static>(shell: &mut Shell<C>, name: &str, text: &str) {
    match read_link(text) {
        Some(sheet) => shell.open(StudyBoard::of_sheet(sheet)),
        None => loading::read(shell, vec![File { name: name.into(), bytes: text.into() }], None),
    }
}
