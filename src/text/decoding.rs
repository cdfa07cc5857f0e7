//! Turns the bytes of any text file into text.

use std::borrow::Cow;

pub struct Decoded<'a> {
    /// Without the byte-order mark, and with U+FFFD for whatever could not be read.
    pub text: Cow<'a, str>,
    /// Whether every character could be read.
    pub is_whole: bool,
}

/// Reads UTF-8, or UTF-16 after a byte-order mark.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    Decoded { text, is_whole: !has_errors }
}
