//! What arrives from outside: pasted text, links, and files of games.
//!
//! None of it disturbs the game on the board until the player chooses to play on.

use super::loading::Loading;
use crate::notation::Reader;
use crate::platform::Event;
use crate::screens::frame::screen::Shell;
use crate::session::RecordsContext;

/// Deals with an event that no screen has taken.
pub fn receive<C: 'static>(context: &mut RecordsContext, shell: &mut Shell<C>, event: &Event) {
    let language = context.preferences.language;
    match event {
        Event::Pasted(text) => {
            open(shell, [(language.text("read.clipboard"), text.as_bytes())], false)
        }
        Event::Link(text) => open(shell, [(language.text("read.link"), text.as_bytes())], false),
        Event::Opened(files) if files.iter().all(|file| Reader::is_name_file(&file.name)) => {
            shell.tell(language.text("read.names-only"))
        }
        Event::Opened(files) => {
            open(shell, files.iter().map(|file| (&file.name[..], &file.bytes[..])), true)
        }
        Event::Copied => shell.mention(language.text("share.copied")),
        Event::Written(name) => {
            // A page never learns whether a download was kept.
            let key = if shell.is_browser { "files.downloading" } else { "files.saved" };
            shell.mention(language.format(key, &[("name", name)]))
        }
        _ => {}
    }
}

/// Each source is a name and its bytes.
fn open<'a, C: 'static>(
    shell: &mut Shell<C>,
    sources: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    are_files: bool,
) {
    let files = sources.into_iter().map(|(name, bytes)| (name.to_owned(), bytes.to_vec()));
    shell.open(Loading::new(files.collect(), are_files));
}
