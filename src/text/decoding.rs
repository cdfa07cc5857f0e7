//! Turns the bytes of any text file into text.

use std::borrow::Cow;

pub struct Decoded<'a> {
    /// Without the byte-order mark, and with U+FFFD for whatever could not be read.
    pub text: Cow<'a, str>,
    /// Whether every character could be read.
    pub is_whole: bool,
}

/// Reads UTF-8, or UTF-16 after a byte-order mark.
#[cfg(not(page))]
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    Decoded { text, is_whole: !has_errors }
}

/// That call links the tables of every old encoding, a sixth of the first download. So the page has
/// the browser turn a file of UTF-16 into UTF-8 as it opens it.
#[cfg(page)]
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let text = String::from_utf8_lossy(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes));
    Decoded { is_whole: matches!(text, Cow::Borrowed(_)), text }
}
