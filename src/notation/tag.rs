//! The values of tags, as PGN and GGF have them.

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

/// Undoes [`push_escaped`]: the value up to an unescaped `closer`, and the text after that.
pub fn split_escaped(text: &str, closer: char) -> Option<(Cow<'_, str>, &str)> {
    let mut unescaped = String::new();
    let mut rest = text;
    loop {
        let (plain, marked) = rest.split_at(rest.find([closer, '\\'])?);
        rest = &marked[1..];
        match marked.starts_with(closer) {
            true if unescaped.is_empty() => return Some((plain.into(), rest)),
            true => return Some(((unescaped + plain).into(), rest)),
            false => unescaped += plain,
        }
        let escaped = rest.chars().next().filter(|&next| next == closer || next == '\\');
        unescaped.push(escaped.unwrap_or('\\'));
        rest = &rest[usize::from(escaped.is_some())..];
    }
}
