//! Reads the tags of a game, in whatever quotes a word processor gave them.

use std::iter::successors;

use crate::engine::Game;
use crate::notation::formats::fen;
use crate::notation::reading::error::{Fault, excerpt};
use crate::notation::reading::report::Located;
use crate::notation::sheet::extras::Dialect;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::sheet::verdict;
use crate::notation::syntax::tag::{known, unescape};
use crate::notation::syntax::typing::{
    UNREADABLE, after, head, is_blank, is_line_end, plain, plain_text, split_line,
};

/// So many bytes of a line are looked through to tell a tag from prose.
const LOOKAHEAD: usize = 256;
/// The `Termination` of a game that was lost on time.
pub const TIME_FORFEIT: &str = "time forfeit";

/// Whether a tag begins right here.
pub fn begins(text: &str) -> bool {
    split_key(text).is_some()
}

/// Whether it is a space, or what a mail puts before each line that it quotes.
pub fn is_margin(character: char) -> bool {
    plain(character).is_ascii_whitespace() || matches!(character, '>' | UNREADABLE)
}

/// In another encoding, a curly quote cannot be read.
fn is_quote(character: char) -> bool {
    matches!(plain(character), '"' | '\'' | UNREADABLE)
}

/// The key of the tag that begins here, and the text from its opening quote on.
fn split_key(text: &str) -> Option<(&str, &str)> {
    let text = after('[', text)?.trim_start();
    let (key, rest) = text.split_at(text.find(|c| !plain(c).is_ascii_alphanumeric() && c != '_')?);
    let quoted = rest.trim_start_matches(|c| plain(c).is_ascii_whitespace());
    // Nor can a no-break space.
    let quoted =
        quoted.strip_prefix(UNREADABLE).filter(|it| it.starts_with(is_quote)).unwrap_or(quoted);
    let is_closed = || {
        let (line, _) = split_line(head(quoted, LOOKAHEAD));
        line.match_indices(is_quote)
            .skip(1)
            .any(|(at, quote)| closed(&line[at + quote.len()..]).is_some())
    };
    // Prose has other quotes too, and apostrophes.
    let is_spaced = quoted.len() < rest.len();
    let is_tag =
        quoted.starts_with('"') || (is_spaced && quoted.starts_with(is_quote) && is_closed());
    (is_tag && key.starts_with(char::is_alphabetic)).then_some((key, quoted))
}

/// The text after the closing bracket, if that comes next.
fn closed(text: &str) -> Option<&str> {
    after(']', text.trim_start_matches(is_blank))
}

/// Reads all of a game's tags, even after a fault. The first one, met again, begins the next game.
pub fn read<'a>(rest: &mut &'a str, sheet: &mut Scoresheet) -> Result<(), Located<'a>> {
    let mut outcome = Ok(());
    let mut first = None;
    loop {
        let here = *rest;
        let tag = match split_key(here) {
            Some((key, _)) if first == Some(key) => break,
            Some((key, quoted)) => {
                first.get_or_insert(key);
                take_value(rest, quoted).and_then(|value| take_tag(sheet, key, value))
            }
            None if is_broken_tag(here) => {
                *rest = split_line(here).1;
                Err(bad_tag(here))
            }
            None => break,
        };
        outcome = outcome.and(tag.map_err(|fault| (fault, here)));
        *rest = rest.trim_start_matches(is_margin);
        take_comments_between_tags(rest, sheet);
    }
    sheet.extras.close(Dialect::Pgn);
    outcome
}

/// Those after the last tag belong to the moves.
fn take_comments_between_tags(rest: &mut &str, sheet: &mut Scoresheet) {
    fn split_comment(text: &str) -> Option<(&str, &str)> {
        let (comment, rest) = split_line(after(';', text).or_else(|| after('%', text))?);
        Some((comment, rest.trim_start_matches(is_margin)))
    }
    let comments = successors(split_comment(rest), |(_, rest)| split_comment(rest));
    if let Some((_, next)) = comments.clone().last().filter(|(_, next)| begins(next)) {
        comments.for_each(|(comment, _)| sheet.add_note(comment));
        *rest = next;
    }
}

fn bad_tag(tag: &str) -> Fault {
    Fault::BadTag(excerpt(split_line(head(tag, LOOKAHEAD)).0))
}

/// Whether a bracket and a word begin here with more to follow, as in `[Black Anna]`.
fn is_broken_tag(text: &str) -> bool {
    let Some(text) = after('[', text) else { return false };
    let after_key = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let is_word = text.len() - after_key.len() > 1 || after_key.starts_with(is_blank);
    is_word && after_key.len() < text.len() && !after_key.starts_with(']')
}

/// Takes the tag that begins `rest`. Its value ends at the first quote that a bracket follows, since
/// some programs escape no quote within it. A quote that may be part of the value, being escaped or
/// curly after a straight one, must also end the line.
fn take_value<'a>(rest: &mut &'a str, quoted: &'a str) -> Result<&'a str, Fault> {
    let tag = *rest;
    let mut characters = quoted.chars();
    let is_straight = characters.next() == Some('"');
    let text = characters.as_str();
    let mut is_escaped = false;
    // Past a line's end, the next thing that is not in the margin.
    let mut next_line = 0;
    for (at, character) in text.char_indices() {
        if is_quote(character)
            && let Some(after) = closed(&text[at + character.len_utf8()..])
            && (!(is_escaped || (is_straight && character != '"'))
                || after.trim_start_matches(is_blank).starts_with(is_line_end))
        {
            *rest = after;
            return Ok(&text[..at]);
        }
        if is_line_end(character) && at >= next_line {
            let next = text[at..].trim_start_matches(is_margin);
            next_line = text.len() - next.len();
            if begins(next) || text[..at].trim_end().ends_with([']', '"']) {
                *rest = next;
                return Err(bad_tag(tag));
            }
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    *rest = &text[text.len()..];
    Err(Fault::CutOff)
}

fn take_tag(sheet: &mut Scoresheet, key: &str, value: &str) -> Result<(), Fault> {
    let (key, value) = (plain_text(key), unescape(value, |next| next == '"'));
    let value = &*value;
    match key.to_ascii_lowercase().as_str() {
        "event" => sheet.event = known(value),
        "site" => sheet.site = known(value),
        // Edax writes two dates.
        "date" => sheet.add_date(value),
        "black" => sheet.names.black = known(value),
        "white" => sheet.names.white = known(value),
        "blackelo" => sheet.ratings.black = known(value),
        "whiteelo" => sheet.ratings.white = known(value),
        "result" => take_result(sheet, value),
        "termination" if value.eq_ignore_ascii_case(TIME_FORFEIT) => sheet.is_on_time = true,
        "fen" => sheet.game = Game::new(fen::read(&plain_text(value))?),
        _ => sheet.extras.add_tag(&key, value),
    }
    Ok(())
}

/// A result in words is kept as a note.
fn take_result(sheet: &mut Scoresheet, value: &str) {
    let text = plain_text(value);
    let text = text.trim();
    // A bare number could be a margin or a count of discs.
    let is_bare = text.bytes().all(|byte| byte.is_ascii_digit());
    let margin = || verdict::from_margin(text, 0.0).filter(|_| !is_bare).map(Some);
    match verdict::from_shares(text).or_else(margin) {
        Some(verdict) => sheet.recorded = verdict,
        None if text.contains(char::is_alphanumeric) => sheet.add_note(&format!("Result: {value}")),
        None => {}
    }
}
