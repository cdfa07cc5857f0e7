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

/// Puts up a notice, with whatever can be done about it.
pub fn pass_on_notice<C: 'static>(notice: Notice, store: &Store, shell: &mut Shell<C>) {
    match notice {
        Notice::MayBeErased => shell.open(Erasure),
        _ if store.trouble().as_ref() == Some(&notice) => shell.open(Unsaved::WhilePlaying),
        _ => shell.tell(notice.text(shell.language)),
    }
}
