//! A position as rows between slashes, in which a digit counts empty squares.
//!
//! Edax, whose form is written, puts row 8 first and has `p` and `b` for Black. PlayStrategy adds
//! the discs in hand, puts row 1 first, and has `P` and `w` for Black, who begins as White does in
//! chess.

use super::board_string;
use crate::engine::{Color, Position};
use crate::notation::reading::error::Fault;

const ROWS: usize = 8;

pub fn write(position: Position) -> String {
    let cells: String = board_string::cells(position, ['p', 'P', '1']).collect();
    let rows: Vec<_> = (0..ROWS).rev().map(|row| &cells[row * 8..][..8]).collect();
    let merge = |fen: String, gap: usize| fen.replace(&"1".repeat(gap), &gap.to_string());
    let side = if position.to_move() == Color::Black { 'b' } else { 'w' };
    format!("{} {side} - - 0 1", (2..=8).rev().fold(rows.join("/"), merge))
}

pub fn read(fen: &str) -> Result<Position, Fault> {
    let mut fields = fen.split_whitespace();
    let board = fields.next().unwrap_or("");
    let mut rows: Vec<_> = board.splitn(ROWS + 1, ['/', '[']).collect();
    let hand = rows.get(ROWS).map(|hand| hand.trim_end_matches(']'));
    let small = match hand {
        Some(hand) if hand.contains(|c| !matches!(c, 'p' | 'P' | '-')) => {
            return Err(Fault::BadBoard);
        }
        Some(_) => Color::White,
        None => Color::Black,
    };
    rows.truncate(ROWS);
    if hand.is_none() {
        rows.reverse();
    }
    let mut cells = Vec::new();
    for (row, count) in rows.into_iter().zip(1..) {
        for letter in row.bytes().take(9) {
            match letter {
                b'p' => cells.push(Some(small)),
                b'P' => cells.push(Some(!small)),
                b'1'..=b'8' => cells.extend((b'0'..letter).map(|_| None)),
                _ => return Err(Fault::BadBoard),
            }
        }
        if cells.len() != count * 8 {
            return Err(Fault::BadBoard);
        }
    }
    match fields.next() {
        Some("b" | "B") => board_string::position(&cells, small),
        Some("w" | "W") => board_string::position(&cells, !small),
        _ => Err(Fault::BadBoard),
    }
}

/// The FEN that `text` begins with, if it does, and the text after it.
pub fn split(text: &str) -> Option<(Result<Position, Fault>, &str)> {
    const LONGEST: usize = 400;
    let is_in_board = |byte: &u8| matches!(byte, b'p' | b'P' | b'0'..=b'9' | b'/' | b'[' | b']');
    let board = &text[..text.bytes().take(LONGEST).take_while(is_in_board).count()];
    if board.matches('/').count() < ROWS - 2 || !board.contains(['p', 'P']) {
        return None;
    }
    let side = text[board.len()..].trim_start();
    let has_side = side.starts_with(['b', 'w', 'B', 'W'])
        && !side[1..].starts_with(|c: char| c.is_ascii_alphanumeric());
    let (fen, rest) =
        text.split_at(if has_side { text.len() - side.len() + 1 } else { board.len() });
    // What chess needs beside: castling, a pawn's square, and two counts.
    let rest = rest.trim_start_matches([' ', '-']);
    let is_count = |word: &&str| word.trim_end().bytes().all(|it| it.is_ascii_digit());
    let line = rest.split(['\n', '\r']).next().unwrap_or(rest);
    let counts: usize = line.split_inclusive(' ').take(2).take_while(is_count).map(str::len).sum();
    Some((read(fen), &rest[counts..]))
}
