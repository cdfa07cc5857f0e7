//! The values of tags, as PGN, GGF and SGF have them.

use std::borrow::Cow;

/// A tag's value, or nothing where question marks stand for the unknown.
pub fn known(value: &str) -> String {
    let value = value.trim();
    if value.chars().all(|c| c == '?') { String::new() } else { value.to_owned() }
}

/// Appends a tag's value on one line, with a backslash before `closer` and before a backslash.
pub fn push_escaped(out: &mut String, value: &str, closer: char) {
    for character in value.chars() {
        if character == closer || character == '\\' {
            out.push('\\');
        }
        out.push(if character.is_control() { ' ' } else { character });
    }
}

/// Drops each backslash that stands before another or before a character that `is_escaped`.
pub fn unescape(value: &str, is_escaped: impl Fn(char) -> bool) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut characters = value.chars().peekable();
    let next = || match characters.next()? {
        '\\' => characters.next_if(|&next| next == '\\' || is_escaped(next)).or(Some('\\')),
        other => Some(other),
    };
    std::iter::from_fn(next).collect()
}
