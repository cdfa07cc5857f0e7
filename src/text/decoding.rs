//! Turns the bytes of any text file into text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE};

pub struct Decoded<'a> {
    /// Without the byte-order mark, and with U+FFFD for whatever could not be read.
    pub text: Cow<'a, str>,
    /// Whether every character could be read.
    pub is_whole: bool,
}

/// Reads UTF-8, or UTF-16 after a byte-order mark, as `UTF_8.decode` does. That call would link
/// the tables of every legacy encoding, a sixth of the page's download.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark..];
    if encoding == UTF_8 {
        let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from);
        return Decoded { is_whole: matches!(text, Cow::Borrowed(_)), text };
    }
    let (pairs, odd) = bytes.as_chunks();
    let unit = if encoding == UTF_16BE { u16::from_be_bytes } else { u16::from_le_bytes };
    let mut is_whole = odd.is_empty();
    let characters = char::decode_utf16(pairs.iter().copied().map(unit))
        .inspect(|character| is_whole &= character.is_ok())
        .map(Result::ok)
        .chain(odd.iter().map(|_| None));
    let mut text = String::with_capacity(pairs.len());
    text.extend(characters.map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)));
    Decoded { text: text.into(), is_whole }
}
