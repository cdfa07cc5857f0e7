//! A position as 64 cells from a1 to h8 and the side to move. OBF adds scores after a semicolon.

use crate::engine::{ByColor, Color, Position, Square, SquareSet};
use crate::notation::reading::error::Fault;

const SQUARES: usize = 64;
/// A word of so many cells, with discs of both colours, is meant to be a board.
const MISTYPED_BOARD: usize = 40;

/// The cells in the letters given for Black, White and an empty square.
pub fn cells(position: Position, [black, white, empty]: [char; 3]) -> impl Iterator<Item = char> {
    let discs = ByColor::from_fn(|color| position.discs(color));
    Square::all().map(move |square| match square {
        _ if discs.black.contains(square) => black,
        _ if discs.white.contains(square) => white,
        _ => empty,
    })
}

/// The cells and the side to move in lower case, with `gap` between them.
pub fn write(position: Position, gap: &str) -> String {
    let side = if position.to_move() == Color::Black { 'x' } else { 'o' };
    cells(position, ['x', 'o', '-']).chain(gap.chars()).chain([side]).collect()
}

/// Reads text that is one board string, spaced in any way.
pub fn read(text: &str) -> Result<Position, Fault> {
    let cells = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).take(SQUARES + 2);
    match &cells.map(cell).collect::<Option<Vec<_>>>().ok_or(Fault::BadBoard)?[..] {
        [cells @ .., Some(side)] => position(cells, *side),
        _ => Err(Fault::BadBoard),
    }
}

/// The board that `text` begins with, if it does, and the text after it. The cells may stand
/// together, in rows or singly.
pub fn split(text: &str) -> Option<(Result<Position, Fault>, &str)> {
    if !may_begin(text) {
        return None;
    }
    let first = cells_at(text, 2 * SQUARES);
    let group = first.len().min(SQUARES);
    let mut cells = Vec::new();
    let mut rest = text;
    while [1, 8, SQUARES].contains(&group) && cells.len() < SQUARES {
        let next = cells_at(rest, group + 1);
        let is_last = cells.len() + group == SQUARES;
        if next.len() < group || (next.len() > group && !is_last) {
            break;
        }
        cells.extend(&next[..group]);
        rest = rest[group..].trim_start();
    }
    let has = |cells: &[Option<Color>], color| cells.contains(&Some(color));
    if cells.len() == SQUARES && Color::ALL.iter().any(|&color| has(&cells, color)) {
        return Some(match split_side(rest) {
            Some((side, rest)) => (position(&cells, side), rest),
            None => (Err(Fault::BadBoard), rest),
        });
    }
    let is_mistyped = first.len() >= MISTYPED_BOARD && Color::ALL.iter().all(|&c| has(&first, c));
    is_mistyped.then(|| (Err(Fault::BadBoard), &text[first.len()..]))
}

/// The position with these cells, from a1 to h8.
pub fn position(cells: &[Option<Color>], to_move: Color) -> Result<Position, Fault> {
    let discs = |color| {
        let bits = cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell == color));
        SquareSet::from_bits(bits)
    };
    let position =
        Position::from_discs(discs(Some(Color::Black)), discs(Some(Color::White)), to_move);
    position.filter(|_| cells.len() == SQUARES).ok_or(Fault::BadBoard)
}

/// A quick look, since every word of a text is asked.
fn may_begin(text: &str) -> bool {
    let letters = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let mut cells = letters.map_while(cell).take(2 * SQUARES);
    text.bytes().next().and_then(cell).is_some()
        && cells.clone().nth(MISTYPED_BOARD - 1).is_some()
        && cells.any(|cell| cell.is_some())
}

fn cells_at(text: &str, most: usize) -> Vec<Option<Color>> {
    text.bytes().take(most).map_while(cell).collect()
}

fn cell(letter: u8) -> Option<Option<Color>> {
    match letter.to_ascii_lowercase() {
        b'x' | b'*' | b'b' => Some(Some(Color::Black)),
        b'o' | b'w' => Some(Some(Color::White)),
        b'-' | b'.' => Some(None),
        _ => None,
    }
}

/// Reads a colour's letter or English name, which a move may follow without a space.
fn split_side(text: &str) -> Option<(Color, &str)> {
    let side = cell(*text.as_bytes().first()?)??;
    let is_name = |word: &&str| ["black", "white"].iter().any(|it| it.eq_ignore_ascii_case(word));
    let rest = &text[text.get(.."black".len()).filter(is_name).map_or(1, str::len)..];
    match rest.as_bytes() {
        [letter, b'1'..=b'8', ..] if letter.is_ascii_alphabetic() => Some((side, rest)),
        [next, ..] if next.is_ascii_alphanumeric() || *next == b'-' => None,
        _ => Some((side, rest)),
    }
}
