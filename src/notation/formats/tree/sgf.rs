//! Writes the Smart Game Format: `(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B];B[f5];W[d6])`.

use super::syntax::push_property;
use crate::engine::{Color, Position, Square};
use crate::notation::sheet::extras::Dialect;
use crate::notation::sheet::move_tree::MoveTree;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::sheet::verdict::Verdict;
use crate::notation::syntax::branches::{after_any_pass, alternatives};
use crate::notation::syntax::tag::push_escaped;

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
    // The main line takes the first branch at each fork, so the others follow its end.
    let mut forks = Vec::new();
    for (ply, (played, others)) in sheet.game.moves().iter().zip(alternatives(sheet)).enumerate() {
        if !others.is_empty() {
            out.push('(');
            forks.push((sheet.game.position_after(ply), others));
        }
        // Edax and Quarry agree on no way to write a pass. Where no move shows it, `PL` does.
        let is_last = ply + 1 == sheet.game.moves().len();
        match played.square() {
            Some(square) => push_move(&mut out, side, square),
            None if is_last || sheet.notes_after(ply + 1).next().is_some() => {
                out.extend([";PL[", letter(!side), "]"])
            }
            None => {}
        }
        push_comment(&mut out, sheet.notes_after(ply + 1));
        side = !side;
    }
    for (position, others) in forks.iter().rev() {
        out.push(')');
        push_branches(&mut out, *position, others, true);
    }
    out + ")\n"
}

fn push_branches(out: &mut String, position: Position, all: &[(Square, MoveTree)], is_fork: bool) {
    let (_, position) = after_any_pass(position);
    for (square, node) in all {
        out.extend(is_fork.then_some('('));
        push_move(out, position.to_move(), *square);
        push_comment(out, node.note.lines());
        if let Ok(after) = position.play((*square).into()) {
            push_branches(out, after, &node.branches, node.branches.len() > 1);
        }
        out.extend(is_fork.then_some(')'));
    }
}

fn push_move(out: &mut String, side: Color, square: Square) {
    out.extend([";", letter(side), "[", square.name(), "]"]);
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
