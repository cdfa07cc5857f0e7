//! Writes the Generic Game Format: `(;GM[Othello]PB[Anna]BO[8 ... *]B[f5]W[d6];)`.

use super::syntax::push_property;
use crate::engine::{Color, Move, Position};
use crate::notation::formats::board_string;
use crate::notation::sheet::extras::Dialect;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::sheet::verdict::Verdict;
use crate::notation::syntax::tag::push_escaped;
use crate::notation::syntax::token::split_move;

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
        ("EV", &sheet.event),
        ("DT", &date),
        ("PB", &sheet.names.black),
        ("PW", &sheet.names.white),
        ("RB", &sheet.ratings.black),
        ("RW", &sheet.ratings.white),
    ];
    let rules = [("TY", "8"), ("RE", &result), ("BO", &board)];
    for (key, value) in head.into_iter().chain(sheet.extras.tags(Dialect::Ggf)).chain(rules) {
        push_property(&mut out, key, value);
    }
    sheet.notes_after(0).for_each(|note| push_property(&mut out, "C", note));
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
        sheet.notes_after(plies).for_each(|note| push_property(&mut out, "C", note));
        side = !side;
    }
    out + ";)\n"
}

fn write_board(position: Position) -> String {
    let mut out = String::from("8");
    for (index, cell) in board_string::cells(position, ['*', 'O', '-']).enumerate() {
        out.extend((index % 8 == 0).then_some(' '));
        out.push(cell);
    }
    out + if position.to_move() == Color::Black { " *" } else { " O" }
}
