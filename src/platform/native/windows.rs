//! What Windows needs beside miniquad.

use std::fs::DirEntry;
use std::io::stderr;
use std::os::windows::fs::MetadataExt;
use std::os::windows::io::AsRawHandle;

use winsafe::prelude::Handle;
use winsafe::{AttachConsole, EnumThreadWindows, GetCurrentThreadId, HWND, PidParent, co};

/// The game has no console of its own. Unless its output is redirected, it borrows that of
/// whatever started it. Returns whether there is somewhere to print now.
pub fn find_console() -> bool {
    !stderr().as_raw_handle().is_null() || AttachConsole(PidParent::Parent).is_ok()
}

pub fn show_message(text: &str) {
    // There is no other way left to say it.
    let _ = HWND::NULL.MessageBox(text, "Giga-Reversi", co::MB::OK);
}

/// miniquad passes on no dropped file here, and panics at a dropped folder.
pub fn refuse_drops() {
    let refuse = |window: HWND| {
        window.DragAcceptFiles(false);
        true
    };
    // It fails only for a thread with no window.
    let _ = EnumThreadWindows(GetCurrentThreadId(), refuse);
}

/// A user's folder is full of these, and several are links that nobody may follow.
pub fn is_hidden(entry: &DirEntry) -> bool {
    entry.metadata().is_ok_and(|it| it.file_attributes() & co::FILE_ATTRIBUTE::HIDDEN.raw() != 0)
}
