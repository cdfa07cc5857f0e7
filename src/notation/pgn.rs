//! Portable Game Notation, in the dialects of the WTHOR conversions, PlayOK and Edax.

use std::borrow::Cow;
use std::fmt::Write;

use super::error::excerpt;
use super::tag::{known, push_escaped, split_escaped};
use super::token::{Token, is_like_a_square, tokens};
use super::{Date, Fault, Format, Scoresheet, Verdict, board_string};
use crate::engine::{Color, Game, Move, Position};

/// A line is broken once it is this long, which keeps lines of moves under 80 characters.
const LINE_LENGTH: usize = 68;
/// What a mail puts before each line that it quotes.
const QUOTE_MARK: char = '>';

pub fn write(sheet: &Scoresheet) -> String {
    let result = match sheet.verdict() {
        Some(Verdict::Margin(margin)) => {
            let black = (64 + i16::from(margin)) / 2;
            format!("{black}-{}", black - i16::from(margin))
        }
        Some(Verdict::Win(Color::Black)) => "1-0".to_owned(),
        Some(Verdict::Win(Color::White)) => "0-1".to_owned(),
        None => "*".to_owned(),
    };
    let mut out = String::new();
    push_tags(&mut out, sheet, &result);
    out.push('\n');
    push_moves(&mut out, sheet);
    out + &result + "\n\n"
}

fn push_tags(out: &mut String, sheet: &Scoresheet, result: &str) {
    let part = |part: Option<u8>| part.map_or("??".to_owned(), |part| format!("{part:02}"));
    let date = sheet.date.map_or("????.??.??".to_owned(), |Date { year, month, day }| {
        format!("{year:04}.{}.{}", part(month), part(day))
    });
    let start = sheet.game.start();
    let fen = if start == Position::OTHELLO { String::new() } else { write_fen(start) };
    let required = [
        ("Event", &sheet.event[..]),
        ("Site", &sheet.site),
        ("Date", &date),
        ("Black", &sheet.names.black),
        ("White", &sheet.names.white),
        ("Result", result),
    ];
    let optional =
        [("BlackElo", &sheet.ratings.black[..]), ("WhiteElo", &sheet.ratings.white), ("FEN", &fen)];
    let optional = optional.into_iter().chain(sheet.other_tags(Format::Pgn));
    for (key, value) in required.into_iter().chain(optional.filter(|tag| !tag.1.is_empty())) {
        out.extend(["[", key, " \""]);
        push_escaped(out, if value.is_empty() { "?" } else { value }, '"');
        *out += "\"]\n";
    }
}

fn push_moves(out: &mut String, sheet: &Scoresheet) {
    let mut line_start = out.len();
    let skipped = usize::from(sheet.game.start().to_move() == Color::White);
    sheet.notes_after(0).for_each(|note| push_note(out, note));
    for (ply, played) in sheet.game.moves().iter().enumerate() {
        match ply + skipped {
            turn if turn % 2 == 0 => _ = write!(out, "{}. ", turn / 2 + 1),
            _ if ply == 0 => *out += "1... ",
            _ => {}
        }
        match played {
            Move::Place(square) => *out += square.name(),
            Move::Pass => *out += "--",
        }
        let is_full = out.len() - line_start >= LINE_LENGTH;
        out.push(if is_full { '\n' } else { ' ' });
        line_start = if is_full { out.len() } else { line_start };
        sheet.notes_after(ply + 1).for_each(|note| push_note(out, note));
    }
}

/// Nothing escapes a closing brace, so a note that has one runs to the end of its line instead.
fn push_note(out: &mut String, note: &str) {
    let (open, close) = if note.contains('}') { ("; ", "\n") } else { ("{", "} ") };
    out.extend([open, &note.replace(char::is_control, " "), close]);
}

/// Row 8 comes first, `p` is Black, `P` White, and a digit counts empty squares.
fn write_fen(position: Position) -> String {
    let cells: String = board_string::cells(position, ['p', 'P', '1']).collect();
    let rows: Vec<_> = (0..8).rev().map(|row| &cells[row * 8..][..8]).collect();
    let merge = |fen: String, gap: usize| fen.replace(&"1".repeat(gap), &gap.to_string());
    let side = if position.to_move() == Color::Black { 'b' } else { 'w' };
    format!("{} {side} - - 0 1", (2..=8).rev().fold(rows.join("/"), merge))
}

fn read_fen(fen: &str) -> Result<Position, Fault> {
    let mut fields = fen.split_whitespace();
    let mut cells = Vec::new();
    for (row, count) in fields.next().unwrap_or("").rsplit('/').zip(1..) {
        for letter in row.bytes().take(9) {
            match letter {
                b'p' => cells.push(Some(Color::Black)),
                b'P' => cells.push(Some(Color::White)),
                b'1'..=b'8' => cells.extend((b'0'..letter).map(|_| None)),
                _ => return Err(Fault::BadBoard),
            }
        }
        if cells.len() != count * 8 {
            return Err(Fault::BadBoard);
        }
    }
    match fields.next() {
        Some("b" | "B") => board_string::position(&cells, Color::Black),
        Some("w" | "W") => board_string::position(&cells, Color::White),
        _ => Err(Fault::BadBoard),
    }
}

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
        "fen" => sheet.game = Game::new(read_fen(value)?),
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
