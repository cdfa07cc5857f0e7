//! What the player sees when the saves are in trouble.

mod erasure;
mod sign;
#[cfg(test)]
mod tests;
mod unsaved;

use super::frame::screen::Shell;
use crate::store::{Notice, Store};
use erasure::Erasure;
pub use sign::{UNSAVED_KEY, unsaved_sign};
pub use unsaved::Unsaved;

/// Puts up the next notice that the records have, with whatever can be done about it.
pub fn pass_on_notice<C: 'static>(store: &mut Store, shell: &mut Shell<C>) {
    match store.take_notice() {
        None => {}
        Some(Notice::MayBeErased) => shell.open(Erasure),
        Some(notice) if store.trouble() == Some(&notice) => shell.open(Unsaved::WhilePlaying),
        Some(notice) => shell.tell(notice.text(shell.language)),
    }
}
