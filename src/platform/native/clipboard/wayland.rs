//! The clipboard where there is no X server, through the programs of wl-clipboard.
//!
//! miniquad offers text under a name that few programs ask for, and Weston ignores all its copies
//! but the first. arboard needs a protocol that neither Weston nor GNOME has.

use std::io::{self, Write};
use std::process::{Command, Stdio};

pub fn copy(kind: &str, bytes: &[u8]) -> io::Result<()> {
    // It leaves a process behind to hold the copy, which must not keep our output open.
    let mut copier = Command::new("wl-copy")
        .args(["--type", kind])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let written = copier.stdin.as_mut().expect("it was asked for").write_all(bytes);
    match copier.wait()?.success() {
        true => written,
        false => Err(io::ErrorKind::Other.into()),
    }
}

/// Empty if the clipboard holds no text.
pub fn paste() -> io::Result<String> {
    let pasted = Command::new("wl-paste").args(["--no-newline", "--type", "text"]).output()?;
    Ok(String::from_utf8_lossy(&pasted.stdout).into_owned())
}
