//! Writes PGN: the tags, then numbered moves with their passes, notes and variations.

use super::tags::TIME_FORFEIT;
use super::variation::Pen;
use crate::engine::{Color, Position};
use crate::notation::formats::fen;
use crate::notation::sheet::date::Date;
use crate::notation::sheet::extras::Dialect;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::sheet::verdict::Verdict;
use crate::notation::syntax::branches::alternatives;
use crate::notation::syntax::tag::push_escaped;

/// A line is broken once it is this long, which keeps lines of moves under 80 characters.
pub const LINE_LENGTH: usize = 68;

pub fn write(sheet: &Scoresheet, line_length: usize) -> String {
    let verdict = sheet.verdict();
    let result = match (verdict, verdict.and_then(Verdict::score)) {
        (_, Some(score)) => format!("{}-{}", score.black, score.white),
        (Some(Verdict::Win(Color::Black)), _) => "1-0".to_owned(),
        (Some(_), _) => "0-1".to_owned(),
        (None, _) => "*".to_owned(),
    };
    let mut out = String::new();
    push_tags(&mut out, sheet, &result);
    out.push('\n');
    push_moves(&mut out, sheet, line_length);
    out + &result + "\n\n"
}

fn push_tags(out: &mut String, sheet: &Scoresheet, result: &str) {
    let part = |part: Option<u8>| part.map_or("??".to_owned(), |part| format!("{part:02}"));
    let date = sheet.date.map_or("????.??.??".to_owned(), |Date { year, month, day }| {
        format!("{year:04}.{}.{}", part(month), part(day))
    });
    let start = sheet.game.start();
    let fen = if start == Position::OTHELLO { String::new() } else { fen::write(start) };
    let required = [
        ("Event", &sheet.event[..]),
        ("Site", &sheet.site),
        ("Date", &date),
        ("Black", &sheet.names.black),
        ("White", &sheet.names.white),
        ("Result", result),
    ];
    let optional = [
        ("BlackElo", &sheet.ratings.black[..]),
        ("WhiteElo", &sheet.ratings.white),
        ("FEN", &fen),
        ("Termination", if sheet.is_on_time { TIME_FORFEIT } else { "" }),
    ];
    let optional = optional.into_iter().chain(sheet.extras.tags(Dialect::Pgn));
    for (key, value) in required.into_iter().chain(optional.filter(|tag| !tag.1.is_empty())) {
        out.extend(["[", key, " \""]);
        push_escaped(out, if value.is_empty() { "?" } else { value }, '"');
        *out += "\"]\n";
    }
}

fn push_moves(out: &mut String, sheet: &Scoresheet, line_length: usize) {
    let mut pen = Pen::new(out, line_length);
    let skipped = usize::from(sheet.game.start().to_move() == Color::White);
    sheet.notes_after(0).for_each(|note| pen.note(note));
    for (ply, (&played, others)) in sheet.game.moves().iter().zip(alternatives(sheet)).enumerate() {
        pen.play(ply + skipped, played);
        sheet.notes_after(ply + 1).for_each(|note| pen.note(note));
        if !others.is_empty() {
            pen.variations(ply + skipped, sheet.game.position_after(ply), &others);
        }
    }
}
