//! What arrives from outside: pasted text, links, and files of games or backups.
//!
//! None of it disturbs the game on the board until the player chooses to play on.

use super::backup::import_backup;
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
            open(context, shell, [(language.text("read.clipboard"), text.as_bytes())], false)
        }
        Event::Link(text) => {
            open(context, shell, [(language.text("read.link"), text.as_bytes())], false)
        }
        Event::Opened(files) if files.iter().all(|file| Reader::is_name_file(&file.name)) => {
            shell.tell(language.text("read.names-only"))
        }
        Event::Opened(files) => {
            open(context, shell, files.iter().map(|file| (&file.name[..], &file.bytes[..])), true)
        }
        Event::Copied => shell.mention(language.text("share.copied")),
        Event::Written(name) => {
            if name.ends_with(".ron") {
                context.library.note_backup();
            }
            // A page never learns whether a download was kept.
            let key = if shell.is_browser { "files.downloading" } else { "files.saved" };
            shell.mention(language.format(key, &[("name", name)]))
        }
        _ => {}
    }
}

/// Each source is a name and its bytes.
fn open<'a, C: 'static>(
    context: &mut RecordsContext,
    shell: &mut Shell<C>,
    sources: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    are_files: bool,
) {
    let others = sources.into_iter().filter(|it| !import_backup(context, shell, it.0, it.1));
    let files: Vec<_> = others.map(|(name, bytes)| (name.to_owned(), bytes.to_vec())).collect();
    if !files.is_empty() {
        shell.open(Loading::new(files, are_files));
    }
}
