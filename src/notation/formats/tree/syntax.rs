//! The marks and properties of a tree, whatever they mean.

use crate::notation::syntax::tag::push_escaped;

#[derive(Clone, Copy)]
pub enum Item<'a> {
    /// Of a game, or of one branch in it.
    Open,
    Close,
    Node,
    /// A key, which is empty before a further value of the same property, and the escaped value.
    Property(&'a str, &'a str),
    /// A word or a character that belongs nowhere.
    Stray(&'a str),
}

/// Whether a game begins right here.
pub fn begins(text: &str) -> bool {
    first_key(text).is_some()
}

/// Whether a game begins here and names its kind at once, which no branch does.
pub fn begins_plainly(text: &str) -> bool {
    first_key(text).is_some_and(|key| ["GM", "FF"].iter().any(|it| it.eq_ignore_ascii_case(key)))
}

/// The next game, if a value was cut off and has run on into that game's first property.
pub fn game_within(value: &str) -> Option<&str> {
    let (before, _) = value.split_once('[')?;
    let start = before.rfind('(')?;
    let is_first_in_line =
        before[..start].trim_end_matches(['1', '2', ' ']).ends_with(['\n', '\r']);
    Some(&value[start..]).filter(|it| is_first_in_line && begins_plainly(it))
}

fn first_key(text: &str) -> Option<&str> {
    let node = text.strip_prefix('(')?.trim_start().strip_prefix(';')?;
    let (key, rest) = split_word(node.trim_start_matches(|c: char| c.is_whitespace() || c == ';'));
    (!key.is_empty() && rest.trim_start().starts_with('[')).then_some(key)
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().position(|it| !it.is_ascii_alphanumeric()).unwrap_or(text.len()))
}

/// The item that begins right here and the text after it, unless the text ends first.
pub fn split_item(text: &str) -> Option<(Item<'_>, &str)> {
    let (word, after) = split_word(text);
    if let Some(value) = after.trim_start().strip_prefix('[') {
        // Looking on for the end of a value that is cut off would be repeated for every game.
        let bracket = value.bytes().position(|byte| matches!(byte, b'[' | b']'))?;
        let (start, rest) = value.split_at(bracket + 1);
        if start.ends_with('[') && game_within(start).is_some() {
            return Some((Item::Property(word, start), rest));
        }
        let mut is_escaped = false;
        let end = value.bytes().position(|byte| {
            let was_escaped = is_escaped;
            is_escaped = byte == b'\\' && !was_escaped;
            byte == b']' && !was_escaped
        })?;
        return Some((Item::Property(word, &value[..end]), &value[end + 1..]));
    }
    let (mark, rest) = text.split_at(word.len().max(text.chars().next()?.len_utf8()));
    let item = match mark {
        "(" => Item::Open,
        ")" => Item::Close,
        ";" => Item::Node,
        _ => Item::Stray(mark),
    };
    Some((item, rest))
}

/// Writes nothing for an empty value.
pub fn push_property(out: &mut String, key: &str, value: &str) {
    if !value.is_empty() {
        out.extend([key, "["]);
        push_escaped(out, value, ']');
        out.push(']');
    }
}
