//! Another site's link, such as a viewer's `?start_board=…&start_color=black&kifu=e6b1`.

use super::fields::{self, Entry, Field, board_in};
use super::figures::DateOrder;
use super::role::Role;
use crate::notation::syntax::typing::head;

const LONGEST_HOST: usize = 100;

/// The link that a plain text begins with, and the text after it.
pub fn split(text: &str) -> Option<(&str, &str)> {
    let start = head(text, LONGEST_HOST);
    let (host, after) =
        start.split_at(start.find(|c: char| !c.is_ascii_alphanumeric() && !".-".contains(c))?);
    (after.starts_with("://") || (after.starts_with('/') && host.contains('.'))).then_some(())?;
    let end_from = |from: usize| {
        let is_end = |c: char| !c.is_ascii_graphic() || "\"<>(){}".contains(c);
        text[from..].find(is_end).map_or(text.len(), |it| from + it)
    };
    let mut end = end_from(0);
    // Some pages leave the space before a board's side to move as it is.
    let last = text[..end].rsplit('=').next().and_then(board_in);
    if last.is_some_and(|(_, has_side)| !has_side)
        && let [b' ', b'X' | b'O', rest @ ..] = &text.as_bytes()[end..]
        && !rest.first().is_some_and(u8::is_ascii_alphanumeric)
    {
        end = end_from(end + 1);
    }
    let (link, rest) = text.split_at(end);
    (after.starts_with("://") || host.starts_with("www.") || link.contains('='))
        .then_some((link, rest))
}

/// The game in its query, its fragment or its path.
pub fn read(link: &str) -> Option<Entry> {
    // A full stop may be a board's last cell, or a sentence's end.
    let link = link.trim_end_matches([',', ';', ':', '!', '?', '\'']).replace("&amp;", "&");
    let (path, query) = link.split_once(['?', '#']).unwrap_or((&link, ""));
    let pairs = query.split(['?', '#']).flat_map(|it| form_urlencoded::parse(it.as_bytes()));
    let labelled = pairs.map(|(label, value)| match value.is_empty() {
        true => Field { role: None, value: label.into_owned() },
        false => Field { role: Role::of(&label), value: value.into_owned() },
    });
    // A FEN has slashes of its own, so each part of the path is also tried with all after it.
    let path = path.split_once("://").map_or(path, |(_, rest)| rest);
    let tails = path.match_indices('/').map(|(at, _)| &path[at + 1..]).take(16);
    let parts = tails.filter(|it| board_in(it).is_some()).chain(path.split('/').skip(1));
    let unlabelled = parts.map(|part| Field { role: None, value: part.to_owned() });
    let mut entry = fields::read(&labelled.chain(unlabelled).collect::<Vec<_>>())?;
    entry.settle_date(DateOrder::Unknown);
    Some(entry)
}
