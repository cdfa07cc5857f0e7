//! The Generic Game Format: `(;GM[Othello]PB[Anna]BO[8 ... *]B[f5]W[d6];)`.

use std::borrow::Cow;
use std::ops::Range;

use super::error::excerpt;
use super::tag::{known, push_escaped, split_escaped};
use super::token::{Token, next_number};
use super::{Date, Fault, Format, Scoresheet, Verdict, board_string};
use crate::engine::{Color, Game, Move, Position};

const OPEN: &str = "(;";
/// The margin of a game that was resigned or lost on time.
const FORFEIT: f32 = 64.0;
/// Seconds since 1970 have nine or ten digits, which sets them apart from a date such as 20240315.
const UNIX_TIMES: Range<i64> = 100_000_000..10_000_000_000;

pub fn write(sheet: &Scoresheet) -> String {
    let mut out = String::from(OPEN);
    let date = sheet.date.map(|date| date.to_string().replace('-', ".")).unwrap_or_default();
    let result = match sheet.verdict() {
        Some(Verdict::Margin(margin)) => format!("{margin:+}.000"),
        Some(Verdict::Win(Color::Black)) => format!("+{FORFEIT}.000:r"),
        Some(Verdict::Win(Color::White)) => format!("-{FORFEIT}.000:r"),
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
    let tags = head.into_iter().chain(sheet.other_tags(Format::Ggf)).chain(rules);
    for (key, value) in tags.filter(|(_, value)| !value.is_empty()) {
        push_tag(&mut out, key, value);
    }
    sheet.notes_after(0).for_each(|note| push_tag(&mut out, "C", note));
    let mut side = sheet.game.start().to_move();
    for (played, plies) in sheet.game.moves().iter().zip(1..) {
        out += if side == Color::Black { "B[" } else { "W[" };
        match played {
            Move::Place(square) => out += square.name(),
            Move::Pass => out += "pass",
        }
        out.push(']');
        sheet.notes_after(plies).for_each(|note| push_tag(&mut out, "C", note));
        side = !side;
    }
    out + ";)\n"
}

fn push_tag(out: &mut String, key: &str, value: &str) {
    out.extend([key, "["]);
    push_escaped(out, value, ']');
    out.push(']');
}

fn write_board(position: Position) -> String {
    let mut out = String::from("8");
    for (index, cell) in board_string::cells(position, ['*', 'O', '-']).enumerate() {
        out.extend((index % 8 == 0).then_some(' '));
        out.push(cell);
    }
    out + if position.to_move() == Color::Black { " *" } else { " O" }
}

/// Whether a game begins right here.
pub fn begins(text: &str) -> bool {
    text.strip_prefix(OPEN).and_then(split_key).is_some()
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Scoresheet, Fault>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (at, _) = rest.match_indices('(').find(|&(at, _)| begins(&rest[at..]))?;
        rest = &rest[at + OPEN.len()..];
        Some(read_game(&mut rest))
    })
}

/// Reads to the game's end even after a fault, so that its tags are not taken for another game.
fn read_game(rest: &mut &str) -> Result<Scoresheet, Fault> {
    let mut draft = Draft {
        sheet: Scoresheet::new(Game::new(Position::OTHELLO)),
        result: String::new(),
        komi: 0.0,
    };
    let mut outcome = Ok(());
    while let Some((key, after)) = split_key(rest) {
        let (value, after) = split_escaped(after, ']').unwrap_or((Cow::Borrowed(""), ""));
        *rest = after;
        if outcome.is_ok() && !after.is_empty() {
            outcome = draft.take(key, value.trim());
        }
    }
    outcome?;
    if !rest.trim_start().starts_with([';', ')']) {
        return Err(Fault::CutOff);
    }
    draft.sheet.recorded = verdict(&draft.result, draft.komi);
    Ok(draft.sheet)
}

/// The key of the tag that comes next, and the text after its `[`.
fn split_key(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let (key, rest) = text.split_at(text.bytes().position(|byte| !byte.is_ascii_alphanumeric())?);
    Some((key, rest.trim_start().strip_prefix('[')?)).filter(|_| !key.is_empty())
}

struct Draft {
    sheet: Scoresheet,
    result: String,
    komi: f32,
}

impl Draft {
    fn take(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        let sheet = &mut self.sheet;
        match key {
            "B" | "b" => return play(&mut sheet.game, Color::Black, value),
            "W" | "w" => return play(&mut sheet.game, Color::White, value),
            _ => {}
        }
        let is_any = |names: [&str; 2]| names.iter().any(|name| name.eq_ignore_ascii_case(value));
        match key.to_ascii_uppercase().as_str() {
            "GM" if is_any(["othello", "reversi"]) => {}
            "GM" => return Err(Fault::Unsupported(format!("GM[{}]", excerpt(value)))),
            "TY" => check_type(value)?,
            "BO" if sheet.game.moves().is_empty() => sheet.game = Game::new(read_board(value)?),
            "BO" => return Err(Fault::BadBoard),
            "PC" => sheet.site = known(value),
            "EV" => sheet.event = known(value),
            "DT" => match value.parse() {
                Ok(seconds) if UNIX_TIMES.contains(&seconds) => {
                    sheet.date = Some(Date::from_unix(seconds))
                }
                _ => sheet.add_date(value),
            },
            "PB" => sheet.names.black = known(value),
            "PW" => sheet.names.white = known(value),
            "RB" => sheet.ratings.black = known(value),
            "RW" => sheet.ratings.white = known(value),
            "RE" => self.result = value.to_owned(),
            "KM" => self.komi = value.parse().unwrap_or(0.0),
            // The bids for komi, which is taken out of the result.
            "KB" | "KW" => {}
            "C" => sheet.add_note(value),
            key => sheet.other_tags.push((Format::Ggf, key.to_owned(), value.to_owned())),
        }
        Ok(())
    }
}

/// Plays `d3/evaluation/seconds`.
fn play(game: &mut Game, side: Color, value: &str) -> Result<(), Fault> {
    let token = Token::of(value.split('/').next().unwrap_or(value).trim_end());
    let position = game.position();
    if let Token::Move(played) = token
        && side != position.to_move()
        && !position.is_over()
    {
        let number = next_number(game);
        game.play(Move::Pass).map_err(|_| Fault::OutOfTurn { number, played })?;
    }
    token.play(game)
}

/// A type such as `s8r18` is the board's size amid letters, of which `a` makes the fewest discs win.
fn check_type(value: &str) -> Result<(), Fault> {
    if value.contains(['a', 'A']) {
        return Err(Fault::Unsupported("anti-Reversi".to_owned()));
    }
    let mut numbers = value.split(|c: char| !c.is_ascii_digit()).filter(|size| !size.is_empty());
    numbers.next().map_or(Ok(()), check_size)
}

fn check_size(size: &str) -> Result<(), Fault> {
    match size {
        "8" => Ok(()),
        "" => Err(Fault::BadBoard),
        _ => Err(Fault::Unsupported(format!("{0}x{0}", excerpt(size)))),
    }
}

fn read_board(value: &str) -> Result<Position, Fault> {
    let cells = value.trim_start_matches(|c: char| c.is_ascii_digit());
    check_size(&value[..value.len() - cells.len()])?;
    board_string::read(cells)
}

/// Reads `+8.000`, `-64.00:r` or `?`.
fn verdict(result: &str, komi: f32) -> Option<Verdict> {
    let (margin, reason) = result.split_once(':').unwrap_or((result, ""));
    let margin: f32 = margin.parse().ok().filter(|margin: &f32| margin.is_finite())?;
    Some(match margin {
        FORFEIT.. if !reason.is_empty() => Verdict::Win(Color::Black),
        _ if margin <= -FORFEIT && !reason.is_empty() => Verdict::Win(Color::White),
        _ => Verdict::Margin((margin + komi).round().clamp(-FORFEIT, FORFEIT) as i8),
    })
}
