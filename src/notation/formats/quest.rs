//! Othello Quest's JSON: `{"players":[…],"position":{"startPos":"f5d6","moves":[{"m":"c3"},…]}}`.
//!
//! Games may stand alone, in lists or within other objects, and a part of one may be pasted. So
//! this goes by the keys, wherever they are, and by the brackets only to see where a game ends.

use super::board_string;
use crate::engine::{Color, Game, Move, Position};
use crate::notation::reading::error::{Fault, excerpt};
use crate::notation::reading::report::Located;
use crate::notation::sheet::date::Date;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::sheet::verdict::Verdict;
use crate::notation::syntax::tag::known;
use crate::notation::syntax::token::{Token, tokens, words};

const TELLING_KEYS: [&str; 2] = ["\"m\"", "\"startPos\""];
/// No game is longer, passes included, so a longer list has shown its fault by then.
const MOST_MOVES: usize = 256;

/// Whether a key begins here that sets this JSON apart from any other.
pub fn is_telling(text: &str) -> bool {
    let mut values = TELLING_KEYS.iter().filter_map(|key| text.strip_prefix(key));
    let is_string = |value: &str| value.trim_start().starts_with('"');
    values.any(|after| after.trim_start().strip_prefix(':').is_some_and(is_string))
}

pub fn begins(text: &str) -> bool {
    is_telling(text) || text.strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"'))
}

/// Reads to the end of the next game, or through one object if that holds none.
pub fn read<'a>(rest: &mut &'a str) -> Option<Result<Scoresheet, Located<'a>>> {
    let whole = *rest;
    let mut draft = Draft::default();
    let (mut depth, mut key) = (0_isize, "");
    // A game ends when the bracket closes in which its outermost part stands.
    let mut floor = None;
    while let Some(first) = rest.chars().next() {
        match first {
            '"' | '0'..='9' => {
                let (value, after) = split_value(rest);
                *rest = after;
                if first != '"' || !after.trim_start().starts_with(':') {
                    draft.take(std::mem::take(&mut key), value, floor.is_some());
                    continue;
                }
                key = value;
                let level = match key {
                    "players" | "position" | "startPos" | "moves" => depth,
                    "m" => depth - 1,
                    _ => continue,
                };
                floor = Some(floor.map_or(level, |floor: isize| floor.min(level)));
                continue;
            }
            '{' | '[' => depth += 1,
            '}' | ']' => depth -= 1,
            _ => {}
        }
        key = if first == ':' || first.is_whitespace() { key } else { "" };
        *rest = &rest[first.len_utf8()..];
        if depth < floor.unwrap_or(1) && matches!(first, '}' | ']') {
            return draft.finish();
        }
    }
    draft.finish().map(|game| if depth > 0 { Err((Fault::CutOff, whole)) } else { game })
}

/// A number, or a string without its quotes, and the text after it.
fn split_value(text: &str) -> (&str, &str) {
    let Some(text) = text.strip_prefix('"') else {
        return text.split_at(text.find(|c| !matches!(c, '0'..='9' | '.')).unwrap_or(text.len()));
    };
    let mut is_escaped = false;
    let is_end = |byte| {
        let was_escaped = is_escaped;
        is_escaped = byte == b'\\' && !was_escaped;
        byte == b'"' && !was_escaped
    };
    match text.bytes().position(is_end) {
        Some(end) => (&text[..end], &text[end + 1..]),
        None => text.split_at(text.len()),
    }
}

fn unescape(value: &str) -> String {
    let mut units = Vec::new();
    let mut characters = value.chars();
    while let Some(character) = characters.next() {
        match (character == '\\').then(|| characters.next()).flatten() {
            Some('u') => {
                let digits: String = characters.by_ref().take(4).collect();
                units.extend(u16::from_str_radix(&digits, 16));
            }
            Some('b' | 'f' | 'n' | 'r' | 't') => units.push(b' '.into()),
            escaped => units.extend(&*escaped.unwrap_or(character).encode_utf16(&mut [0; 2])),
        }
    }
    String::from_utf16_lossy(&units)
}

/// The values as they stand in the text, since their keys may come in any order.
#[derive(Default)]
struct Draft<'a> {
    names: Vec<&'a str>,
    ratings: Vec<&'a str>,
    created: &'a str,
    size: Option<&'a str>,
    opening: Option<&'a str>,
    moves: Vec<&'a str>,
    status: &'a str,
}

impl<'a> Draft<'a> {
    fn take(&mut self, key: &str, value: &'a str, is_in_game: bool) {
        match key {
            "name" if is_in_game && self.names.len() < 2 => self.names.push(value),
            "oldR" if self.ratings.len() < 2 => self.ratings.push(value),
            "created" => self.created = value,
            "size" if is_in_game => self.size = Some(value),
            "startPos" => self.opening = Some(value),
            "m" if self.moves.len() < MOST_MOVES => self.moves.push(value),
            "s" => self.status = value,
            _ => {}
        }
    }

    fn finish(self) -> Option<Result<Scoresheet, Located<'a>>> {
        (self.opening.is_some() || !self.moves.is_empty()).then(|| self.sheet())
    }

    fn sheet(&self) -> Result<Scoresheet, Located<'a>> {
        if let Some(size) = self.size.filter(|&size| size != "8") {
            return Err((Fault::Unsupported(format!("{0}x{0}", excerpt(size))), size));
        }
        let mut sheet = Scoresheet::new(Game::new(Position::OTHELLO));
        let game = &mut sheet.game;
        if let Some(opening) = self.opening {
            match board_string::read(opening) {
                Ok(start) => *game = Game::new(start),
                Err(_) => (words(opening).flat_map(tokens).try_for_each(|it| it.play(game)))
                    .map_err(|fault| (fault, opening))?,
            }
        }
        for &written in &self.moves {
            let token = if written == "-" { Token::Move(Move::Pass) } else { Token::of(written) };
            token.play(game).map_err(|fault| (fault, written))?;
        }
        // The status speaks of the side to move.
        let mover = game.position().to_move();
        sheet.recorded = match self.status.split(':').next() {
            Some("WIN") => Some(Verdict::Win(mover)),
            Some("LOSE") => Some(Verdict::Win(!mover)),
            Some("DRAW") => Some(Verdict::Margin(0)),
            _ => None,
        };
        for (index, color) in Color::ALL.into_iter().enumerate() {
            sheet.names[color] = known(&unescape(self.names.get(index).unwrap_or(&"")));
            sheet.ratings[color] = known(self.ratings.get(index).unwrap_or(&""));
        }
        sheet.date = Date::parse(self.created);
        Ok(sheet)
    }
}
