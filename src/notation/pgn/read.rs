//! Reads PGN, in the dialects of the WTHOR conversions, PlayOK and Edax.

use std::borrow::Cow;

use super::fen;
use crate::engine::{Color, Game, Position};
use crate::notation::error::excerpt;
use crate::notation::tag::{known, split_escaped};
use crate::notation::token::{Token, is_like_a_square, tokens};
use crate::notation::{Fault, Format, Scoresheet, Verdict};

/// What a mail puts before each line that it quotes.
const QUOTE_MARK: char = '>';

/// Whether a tag begins right here.
pub fn begins(text: &str) -> bool {
    split_key(text).is_some()
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Scoresheet, Fault>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (at, _) = rest.match_indices('[').find(|&(at, _)| begins(&rest[at..]))?;
        rest = &rest[at..];
        let mut sheet = Scoresheet::new(Game::new(Position::OTHELLO));
        let tags = read_tags(&mut rest, &mut sheet);
        Some(tags.and_then(|()| read_moves(&mut rest, &mut sheet)).map(|()| sheet))
    })
}

/// The key of the tag that begins here, and the text after its opening quote.
fn split_key(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let length = text.bytes().position(|byte| !byte.is_ascii_alphanumeric() && byte != b'_')?;
    let (key, rest) = text.split_at(length);
    Some((key, rest.trim_start().strip_prefix('"')?)).filter(|_| length > 0)
}

/// Reads all of a game's tags, even after a fault. The first one, met again, begins the next game.
fn read_tags(rest: &mut &str, sheet: &mut Scoresheet) -> Result<(), Fault> {
    let mut outcome = Ok(());
    let mut first = None;
    loop {
        let tag = match split_key(rest) {
            Some((key, _)) if first == Some(key) => return outcome,
            Some((key, after)) => {
                first.get_or_insert(key);
                take_value(rest, after).and_then(|value| take_tag(sheet, key, &value))
            }
            None if is_unquoted_tag(rest) => Err(Fault::BadTag(excerpt(take_line(rest)))),
            None => return outcome,
        };
        outcome = outcome.and(tag);
        *rest = rest.trim_start_matches(is_margin);
    }
}

fn is_margin(character: char) -> bool {
    character.is_whitespace() || character == QUOTE_MARK
}

/// Whether a bracket, a word and a space begin here, as in `[Black Anna]`.
fn is_unquoted_tag(text: &str) -> bool {
    let Some(text) = text.strip_prefix('[') else { return false };
    let after_key = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    after_key.len() < text.len() && after_key.starts_with([' ', '\t'])
}

/// Takes the tag that begins `rest`, whose value begins `text`. The value ends at the first quote
/// that a bracket follows: some programs escape none before it.
fn take_value<'a>(rest: &mut &'a str, mut text: &'a str) -> Result<Cow<'a, str>, Fault> {
    let tag = std::mem::take(rest);
    let mut value = Cow::Borrowed("");
    loop {
        let (piece, after) = split_escaped(text, '"').ok_or(Fault::CutOff)?;
        value += piece;
        if let Some(after) = after.trim_start_matches([' ', '\t']).strip_prefix(']') {
            *rest = after;
            return Ok(value);
        }
        let last_line = text[..text.len() - after.len()].rfind(is_line_end);
        if let Some(next) = last_line.map(|at| text[at..].trim_start_matches(is_margin))
            && begins(next)
        {
            *rest = next;
            return Err(Fault::BadTag(excerpt(take_line(&mut { tag }))));
        }
        value += "\"";
        text = after;
    }
}

fn take_tag(sheet: &mut Scoresheet, key: &str, value: &str) -> Result<(), Fault> {
    match key.to_ascii_lowercase().as_str() {
        "event" => sheet.event = known(value),
        "site" => sheet.site = known(value),
        // Edax writes two dates.
        "date" => sheet.add_date(value),
        "black" => sheet.names.black = known(value),
        "white" => sheet.names.white = known(value),
        "blackelo" => sheet.ratings.black = known(value),
        "whiteelo" => sheet.ratings.white = known(value),
        "result" => sheet.recorded = read_result(value.trim()).flatten(),
        "fen" => sheet.game = Game::new(fen::read(value)?),
        _ => sheet.other_tags.push((Format::Pgn, key.to_owned(), value.to_owned())),
    }
    Ok(())
}

/// Reads a word that ends a game, with Black's share first; it need not say who won.
fn read_result(word: &str) -> Option<Option<Verdict>> {
    Some(match word {
        "*" | "0-0" => None,
        "1-0" => Some(Verdict::Win(Color::Black)),
        "0-1" => Some(Verdict::Win(Color::White)),
        "1/2-1/2" => Some(Verdict::Margin(0)),
        _ => {
            let (black, white) = word.split_once('-')?;
            let discs =
                |text: &str| text.parse().ok().filter(|discs: &i8| (0..=64).contains(discs));
            Some(Verdict::Margin(discs(black)? - discs(white)?))
        }
    })
}

/// Reads up to the result or the next game. A line that begins with other words is passed over.
fn read_moves(rest: &mut &str, sheet: &mut Scoresheet) -> Result<(), Fault> {
    let mut line_has_moves = false;
    while let Some(first) = rest.chars().next() {
        match first {
            '[' if begins(rest) => break,
            '{' => sheet.add_note(&take_through(rest, '}').ok_or(Fault::CutOff)?[1..]),
            ';' => sheet.add_note(&take_line(rest)[1..]),
            '(' => skip_variation(rest)?,
            _ if is_separator(first) => {
                line_has_moves &= !is_line_end(first);
                *rest = &rest[first.len_utf8()..];
            }
            _ => {
                let word = take_word(rest);
                if word.ends_with(|c: char| c.is_ascii_digit() || c == '*')
                    && !first.is_ascii_alphabetic()
                    && let Some(result) = read_result(word)
                {
                    sheet.recorded = sheet.recorded.or(result);
                    break;
                }
                match tokens(word).next() {
                    // A number, or an annotation such as `$1`.
                    None => {}
                    _ if first == '$' => {}
                    _ if is_prose(word, line_has_moves, &sheet.game) => {
                        skip_prose(rest, &sheet.game)
                    }
                    _ => {
                        tokens(word).try_for_each(|token| token.play(&mut sheet.game))?;
                        line_has_moves = true;
                    }
                }
            }
        }
    }
    Ok(())
}

fn is_prose(word: &str, line_has_moves: bool, game: &Game) -> bool {
    let is_rule = word.starts_with("---");
    let is_text = || tokens(word).any(|token| matches!(token, Token::Garbled(_)));
    let could_be_a_move = || line_has_moves || word.get(..2).is_some_and(is_like_a_square);
    is_rule || (is_text() && (!could_be_a_move() || game.position().is_over()))
}

/// Skips to the end of the line, unless a game's tags or its first move begin on it.
fn skip_prose(rest: &mut &str, game: &Game) {
    let is_first_move = |text: &str| {
        let after_number = text.strip_prefix("1.").map(str::trim_start);
        game.moves().is_empty()
            && after_number.and_then(|it| it.get(..2)).is_some_and(is_like_a_square)
    };
    let is_stop = |&(at, c): &(usize, char)| {
        is_line_end(c) || begins(&rest[at..]) || is_first_move(&rest[at..])
    };
    *rest = &rest[rest.char_indices().find(is_stop).map_or(rest.len(), |(at, _)| at)..];
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            QUOTE_MARK | '.' | ',' | ':' | '!' | '?' | '…' | ')' | '[' | '\u{FEFF}'
        )
}

fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

fn take_word<'a>(rest: &mut &'a str) -> &'a str {
    let end = rest.find(|c| is_separator(c) || matches!(c, '{' | '(' | ';'));
    let word;
    (word, *rest) = rest.split_at(end.unwrap_or(rest.len()));
    word
}

/// Takes the rest of the line but not its end.
fn take_line<'a>(rest: &mut &'a str) -> &'a str {
    let line;
    (line, *rest) = rest.split_at(rest.find(is_line_end).unwrap_or(rest.len()));
    line
}

/// Takes the text before `closer`, and drops that. Without one, it drops everything.
fn take_through<'a>(rest: &mut &'a str, closer: char) -> Option<&'a str> {
    let (taken, after) = std::mem::take(rest).split_once(closer)?;
    *rest = after;
    Some(taken)
}

fn skip_variation(rest: &mut &str) -> Result<(), Fault> {
    let mut depth = 0_usize;
    while let Some(at) = rest.find(['(', ')', '{', '[']) {
        *rest = &rest[at..];
        match rest.as_bytes()[0] {
            b'(' => depth += 1,
            b')' => depth -= 1,
            b'[' if begins(rest) => break,
            b'{' => {
                take_through(rest, '}');
                continue;
            }
            _ => {}
        }
        *rest = &rest[1..];
        if depth == 0 {
            return Ok(());
        }
    }
    Err(Fault::CutOff)
}
