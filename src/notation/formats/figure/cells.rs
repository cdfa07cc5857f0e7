//! Cuts the rows of a board into cells, in each of the ways that they are spaced.

use super::frame::{Frame, Row};
use crate::engine::Color;

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Empty,
    Disc(Color),
    /// Black's disc, unless Black has another sign: then it marks a legal move.
    Star,
    Number(u8),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    /// With this character between the cells, which may be blank.
    Parted(char),
    Words,
    Joined,
    /// Each under the letter of its column, and nothing on an empty square.
    Aligned,
}

impl Spacing {
    pub const ALL: [Spacing; 7] = [
        Spacing::Parted('|'),
        Spacing::Parted('\t'),
        Spacing::Parted(';'),
        Spacing::Parted(','),
        Spacing::Words,
        Spacing::Joined,
        Spacing::Aligned,
    ];

    /// The cells from a1 to h8.
    pub fn cut(self, frame: &Frame) -> Option<Vec<Cell>> {
        let bars = |row: &Row| row.body.matches('|').count();
        if self == Spacing::Parted('|')
            && frame.rows.iter().any(|it| bars(it) != bars(&frame.rows[0]))
        {
            return None;
        }
        let mut cells = Vec::new();
        for index in 0..8 {
            cells.extend(self.cut_row(frame, index)?);
        }
        Some(cells)
    }

    pub fn cut_row(self, frame: &Frame, index: usize) -> Option<[Cell; 8]> {
        let row = frame.rows[index];
        match self {
            Spacing::Parted(mark) => parted(row.body, mark, frame.is_labelled),
            Spacing::Words => words(row.body, index),
            Spacing::Joined => joined(row.body),
            Spacing::Aligned => aligned(row, frame.columns?),
        }
    }
}

fn cell(text: &str) -> Option<Cell> {
    Some(match text.trim_matches([' ', '\t', '"']) {
        "" | "-" | "--" | "." | ".." | "_" | "__" | "+" | "·" | "・" | "□" | "ー" | "🟩" => {
            Cell::Empty
        }
        "*" => Cell::Star,
        "X" | "x" | "XX" | "B" | "b" | "#" | "##" | "@" | "●" | "⚫" | "黒" => {
            Cell::Disc(Color::Black)
        }
        "O" | "o" | "OO" | "W" | "w" | "()" | "○" | "◯" | "〇" | "⚪" | "白" => {
            Cell::Disc(Color::White)
        }
        text => {
            let digits = text.trim_matches(['●', '○', '(', ')']);
            Cell::Number(digits.parse().ok().filter(|_| digits.len() <= 2)?)
        }
    })
}

fn is_sign(text: &str) -> bool {
    !text.is_empty() && cell(text).is_some_and(|it| !matches!(it, Cell::Number(_)))
}

/// The first eight, unless a lone ninth shows that the row is mistyped.
fn eight<'a>(mut texts: impl Iterator<Item = &'a str>) -> Option<[Cell; 8]> {
    let mut cells = [Cell::Empty; 8];
    for slot in &mut cells {
        *slot = cell(texts.next()?)?;
    }
    let has_ninth =
        texts.next().is_some_and(is_sign) && texts.next().is_none_or(|it| cell(it).is_some());
    (!has_ninth).then_some(cells)
}

fn parted(body: &str, mark: char, is_labelled: bool) -> Option<[Cell; 8]> {
    let trimmed = body.trim_start_matches(' ');
    let fields = match mark {
        // Edax prints the position first, and the score sheet beside it.
        '|' if is_labelled => body.split_once('|')?.1,
        '|' => trimmed.strip_prefix('|').unwrap_or(body),
        _ if is_labelled && !trimmed.is_empty() => trimmed.strip_prefix(mark)?,
        _ => body,
    };
    // Editors strip the tabs at the end of a line.
    let stripped = if mark == '\t' && is_labelled { 8 } else { 0 };
    eight(fields.split(mark).map(str::trim).chain(std::iter::repeat_n("", stripped)))
}

fn words(body: &str, index: usize) -> Option<[Cell; 8]> {
    let words = || body.split([' ', '\t', '|']).filter(|word| !word.is_empty());
    // A score sheet may leave the four squares of the start blank.
    let is_number = |word: &str| matches!(cell(word), Some(Cell::Number(_)));
    if matches!(index, 3 | 4) && words().all(is_number) && matches!(words().count(), 6 | 7) {
        return eight(words().take(3).chain(["", ""]).chain(words().skip(3)));
    }
    eight(words())
}

fn joined(body: &str) -> Option<[Cell; 8]> {
    let signs = || body.matches(|c| !matches!(c, ' ' | '\t' | '|'));
    let has_digits = signs().take(8).any(|sign| sign.starts_with(|c| matches!(c, '1'..='9')));
    eight(signs()).filter(|_| !has_digits)
}

fn aligned(row: Row, columns: [usize; 8]) -> Option<[Cell; 8]> {
    let mut cells = [Cell::Empty; 8];
    let mut at = row.line.chars().count() - row.body.chars().count();
    if at > columns[0] {
        return None;
    }
    for word in row.body.split([' ', '|']) {
        let span = at..at + word.chars().count();
        at = span.end + 1;
        if span.start > columns[7] + 1 {
            let is_ninth = span.start == 2 * columns[7] - columns[6] && is_sign(word);
            return (!is_ninth).then_some(cells);
        }
        if !word.is_empty() {
            // A number of one digit may stand to the right of where two would begin.
            let beside = |column| word.parse::<u8>().is_ok() && column + 1 == span.start;
            let column = columns.iter().position(|it| span.contains(it));
            cells[column.or_else(|| columns.iter().position(|&it| beside(it)))?] = cell(word)?;
        }
    }
    Some(cells)
}
