//! Finds the labelled values of a game in a JSON object, such as Othello Quest's
//! `{"players":[{"name":"Anna"},…],"position":{"startPos":"f5d6","moves":[{"m":"c3"},…]}}`.

use serde_json::{Map, Value};

use super::egaroucid;
use super::fields::{self, Entry, Field, is_game, side_in};
use super::role::{Role, color_in};
use crate::engine::Color;
use crate::notation::syntax::token::Token;

/// Under these a move's object has its square.
const MOVE_KEYS: [&str; 7] = ["m", "move", "square", "pos", "position", "coordinate", "notation"];
/// Objects under these keys are parts of the game round them. Moves in any other are another game.
const PARTS: [&str; 3] = ["position", "game", "record"];
const SIDES: [&str; 2] = ["black", "white"];

/// The game that a value is. One that only holds games, as a list of them does, is none.
pub fn read(value: &Value) -> Option<Entry> {
    let mut fields = Vec::new();
    match value {
        Value::String(text) if is_game(text) => fields.push(field(Some(Role::Moves), text)),
        Value::Array(items) if items.first().is_some_and(is_move) => add_moves(items, &mut fields),
        Value::Object(object) => {
            gather(object, "", &mut fields);
            if let Some(sheet) = egaroucid::read(object) {
                return Some(fields::described(Entry::of(sheet), &fields));
            }
            let has = |role| fields.iter().any(|it| it.role == Some(role));
            let unlabelled = fields.iter().filter(|it| it.role.is_none() && is_game(&it.value));
            let is_list = unlabelled.count() > 1 && !has(Role::Name(Color::Black));
            if !has(Role::Moves) && (is_list || object.values().any(holds_moves)) {
                return None;
            }
        }
        _ => {}
    }
    fields::read(&fields)
}

fn field(role: Option<Role>, value: &str) -> Field {
    Field { role, value: value.to_owned() }
}

fn holds_moves(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(holds_moves),
        Value::Object(object) => {
            object.iter().any(|(key, it)| Role::of(key) == Some(Role::Moves) || holds_moves(it))
        }
        _ => value.as_str().is_some_and(|text| text.len() > 20 && is_game(text)),
    }
}

/// An object's own values come before those of the objects within it. `outer` is its own key.
fn gather(object: &Map<String, Value>, outer: &str, fields: &mut Vec<Field>) {
    let is_of_a_player = color_in(outer).is_some();
    let is_part = outer.is_empty() || PARTS.iter().any(|it| it.eq_ignore_ascii_case(outer));
    for (key, value) in object {
        let is_borrowed = |role: &Role| match role {
            Role::Moves | Role::Start | Role::Turn | Role::Size => is_part,
            Role::Title => false,
            _ => !is_of_a_player,
        };
        let role = Role::of(&format!("{outer}{key}")).or(Role::of(key).filter(is_borrowed));
        match value {
            Value::Array(items) if is_part && items.first().is_some_and(is_move) => {
                add_moves(items, fields)
            }
            _ if role.is_some() || is_part => fields.extend(text(value).map(|it| field(role, &it))),
            _ => {}
        }
    }
    for (key, value) in object {
        match value {
            Value::Object(inner) if is_of_a_player => {
                gather(inner, &format!("{outer}{key}"), fields)
            }
            Value::Object(inner) => gather(inner, key, fields),
            Value::Array(pair) if pair.len() <= 2 => gather_pair(key, pair, fields),
            _ => {}
        }
    }
}

/// Of two players, names or ratings, Black's come first unless they say otherwise.
fn gather_pair(key: &str, pair: &[Value], fields: &mut Vec<Field>) {
    for (item, usual) in pair.iter().zip(SIDES) {
        let stated = text_under(item, &["color", "colour", "side"]).and_then(side_in);
        let label =
            format!("{}{key}", stated.map_or(usual, |it| SIDES[usize::from(it == Color::White)]));
        match (item, Role::of(&label)) {
            (Value::Object(player), Some(_)) => gather(player, &label, fields),
            (_, role @ Some(_)) => fields.extend(text(item).map(|it| field(role, &it))),
            _ => {}
        }
    }
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        // Without an exponent.
        Value::Number(number) if number.is_f64() => number.as_f64().map(|it| it.to_string()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn written_move(item: &Value) -> Option<&str> {
    item.as_str().or_else(|| text_under(item, &MOVE_KEYS))
}

/// Under the first of `keys` that has one, in any letter case.
fn text_under<'a>(item: &'a Value, keys: &[&str]) -> Option<&'a str> {
    let object = item.as_object()?;
    keys.iter().find_map(|key| object.iter().find(|it| it.0.eq_ignore_ascii_case(key))?.1.as_str())
}

pub fn is_move(item: &Value) -> bool {
    written_move(item).is_some_and(|it| Token::of(it.trim()).is_square())
}

/// Othello Quest ends its list with a status.
fn add_moves(items: &[Value], fields: &mut Vec<Field>) {
    let moves: Vec<_> = items.iter().filter_map(written_move).collect();
    fields.push(field(Some(Role::Moves), &moves.join(" ")));
    let statuses = items.iter().rev().filter_map(|item| text_under(item, &["s"]));
    fields.extend(statuses.map(|status| field(Some(Role::Status), status)));
}
