//! Characters as keyboards and word processors make them, and the plain ones that they stand for.

use std::borrow::Cow;

/// What stands for bytes that were no character.
pub const UNREADABLE: char = char::REPLACEMENT_CHARACTER;
const JAPANESE_PASS: &str = "パス";

/// The ASCII character that a full-width or typographic one stands for. Any other stays.
pub fn plain(character: char) -> char {
    const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;
    match character {
        '\0'..='\x7F' => character,
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_SHIFT) as u8),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' => '"',
        '‘' | '’' | '‚' => '\'',
        '…' | '。' => '.',
        '、' => ',',
        '│' | '┃' | '║' => '|',
        // These are invisible: the soft hyphen, joiners, marks of direction and of byte order.
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// The text in plain characters, which is never longer.
pub fn plain_text(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.replace(JAPANESE_PASS, "--").chars().map(plain).collect()
}

/// The text after its first character, if that stands for `wanted`.
pub fn after(wanted: char, text: &str) -> Option<&str> {
    text.strip_prefix(|first| plain(first) == wanted)
}

pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

/// Whether it is a space within a line.
pub fn is_blank(character: char) -> bool {
    matches!(plain(character), ' ' | '\t')
}

/// The first line, and the text from its end on.
pub fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| is_line_end(byte.into())).unwrap_or(text.len()))
}

/// The start of a text, up to so many bytes.
pub fn head(text: &str, most: usize) -> &str {
    &text[..text.floor_char_boundary(most)]
}
