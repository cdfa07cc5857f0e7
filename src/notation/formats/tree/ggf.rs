//! Writes the Generic Game Format: `(;GM[Othello]PB[Anna]BO[8 ... *]B[f5]W[d6];)`.

use super::syntax;
use crate::engine::{Color, Move, Position};
use crate::notation::formats::board_string;
use crate::notation::sheet::extras::Dialect;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::sheet::verdict::Verdict;
use crate::notation::syntax::tag::push_escaped;
use crate::notation::syntax::token::split_move;

/// NBoard refuses a game with any tag but these, its moves and its comments.
const KNOWN_KEYS: [&str; 13] =
    ["GM", "PC", "DT", "PB", "PW", "RB", "RW", "TI", "TB", "TW", "TY", "RE", "BO"];
/// Begins the comment that names the event.
pub const EVENT: &str = "Event: ";
/// Stands for `]` within a value, since other programs know no escape.
pub const BRACKET: &str = "］";

pub fn write(sheet: &Scoresheet) -> String {
    let mut out = String::from("(;");
    let date = sheet.date.map(|date| date.to_string().replace('-', ".")).unwrap_or_default();
    let cause = if sheet.is_on_time { 't' } else { 'r' };
    let result = match sheet.verdict() {
        Some(Verdict::Margin(margin)) => format!("{margin:+}.000"),
        Some(Verdict::Win(Color::Black)) => format!("+64.000:{cause}"),
        Some(Verdict::Win(Color::White)) => format!("-64.000:{cause}"),
        None => "?".to_owned(),
    };
    let board = write_board(sheet.game.start());
    let head = [
        ("GM", "Othello"),
        ("PC", &sheet.site),
        ("DT", &date),
        ("PB", &sheet.names.black),
        ("PW", &sheet.names.white),
        ("RB", &sheet.ratings.black),
        ("RW", &sheet.ratings.white),
    ];
    let rules = [("TY", "8"), ("RE", &result), ("BO", &board)];
    for (key, value) in head.into_iter().chain(sheet.extras.tags(Dialect::Ggf)).chain(rules) {
        let is_number = || value.bytes().all(|it| it.is_ascii_digit() || b".-".contains(&it));
        match KNOWN_KEYS.contains(&key) && (!matches!(key, "RB" | "RW") || is_number()) {
            true => push_property(&mut out, key, value),
            false => push_property(&mut out, "CO", &format!("{key}: {value}")),
        }
    }
    if !sheet.event.is_empty() {
        push_property(&mut out, "CO", &[EVENT, &sheet.event].concat());
    }
    sheet.notes_after(0).for_each(|note| push_property(&mut out, "CO", note));
    let mut side = sheet.game.start().to_move();
    let mut written = sheet.extras.moves(Dialect::Ggf);
    for (played, plies) in sheet.game.moves().iter().zip(1..) {
        out += if side == Color::Black { "B[" } else { "W[" };
        match played {
            Move::Place(square) => out += square.name(),
            Move::Pass => out += "pass",
        }
        // The game may have been changed since it was read.
        if let Some((_, details)) = written.next().and_then(split_move).filter(|it| it.0 == *played)
        {
            push_escaped(&mut out, details, ']');
        }
        out.push(']');
        sheet.notes_after(plies).for_each(|note| push_property(&mut out, "CO", note));
        side = !side;
    }
    out + ";)\n"
}

fn push_property(out: &mut String, key: &str, value: &str) {
    syntax::push_property(out, key, &value.replace(']', BRACKET));
}

fn write_board(position: Position) -> String {
    let mut out = String::from("8");
    for (index, cell) in board_string::cells(position, ['*', 'O', '-']).enumerate() {
        out.extend((index % 8 == 0).then_some(' '));
        out.push(cell);
    }
    out + if position.to_move() == Color::Black { " *" } else { " O" }
}
