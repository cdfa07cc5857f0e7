//! Writes the Smart Game Format: `(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B];B[f5];W[d6])`.

use super::syntax::push_property;
use crate::engine::{Color, Position, Square};
use crate::notation::extras::Dialect;
use crate::notation::scoresheet::Scoresheet;
use crate::notation::tag::push_escaped;
use crate::notation::verdict::Verdict;

pub fn write(sheet: &Scoresheet) -> String {
    let mut out = String::from("(;FF[4]GM[2]CA[UTF-8]SZ[8]");
    let date = sheet.date.map(|date| date.to_string()).unwrap_or_default();
    let result = match sheet.verdict() {
        Some(Verdict::Margin(0)) => "0".to_owned(),
        Some(Verdict::Margin(margin @ 1..)) => format!("B+{margin}"),
        Some(Verdict::Margin(margin)) => format!("W+{}", margin.unsigned_abs()),
        Some(Verdict::Win(winner)) if sheet.is_on_time => format!("{}+T", letter(winner)),
        Some(Verdict::Win(winner)) => format!("{}+R", letter(winner)),
        None => "Void".to_owned(),
    };
    let head = [
        ("PC", &sheet.site[..]),
        ("EV", &sheet.event),
        ("DT", &date),
        ("PB", &sheet.names.black),
        ("PW", &sheet.names.white),
        ("BR", &sheet.ratings.black),
        ("WR", &sheet.ratings.white),
        ("RE", &result),
    ];
    let start = sheet.game.start();
    let discs = |key, color| start.discs(color).map(move |square| (key, square.name()));
    let setup = discs("AB", Color::Black).chain(discs("AW", Color::White));
    // Without any of them, a reader would assume the usual four.
    let bare_centre = start.empties() & !Position::OTHELLO.empties();
    let bare_centre = bare_centre.map(|square| ("AE", square.name()));
    let mut side = start.to_move();
    let properties = head.into_iter().chain(sheet.extras.tags(Dialect::Sgf));
    let properties = properties.chain(setup).chain(bare_centre).chain([("PL", letter(side))]);
    // A key may stand only once in a node, before all its values.
    let mut last_key = "";
    for (key, value) in properties.filter(|(_, value)| !value.is_empty()) {
        push_property(&mut out, if key == last_key { "" } else { key }, value);
        last_key = key;
    }
    push_comment(&mut out, sheet.notes_after(0));
    for (played, plies) in sheet.game.moves().iter().zip(1..) {
        out.extend([";", letter(side), "[", played.square().map_or("PA", Square::name), "]"]);
        push_comment(&mut out, sheet.notes_after(plies));
        side = !side;
    }
    out + ")\n"
}

fn letter(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

/// A node has one comment, so its notes become paragraphs.
fn push_comment<'a>(out: &mut String, notes: impl Iterator<Item = &'a str>) {
    let mut is_open = false;
    for note in notes {
        *out += if is_open { "\n\n" } else { "C[" };
        push_escaped(out, note, ']');
        is_open = true;
    }
    out.extend(is_open.then_some(']'));
}
