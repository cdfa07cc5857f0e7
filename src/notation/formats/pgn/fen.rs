//! The value of the `FEN` tag. Row 8 comes first, `p` is Black, `P` White, and a digit counts empty
//! squares.

use crate::engine::{Color, Position};
use crate::notation::formats::board_string;
use crate::notation::reading::error::Fault;

pub fn write(position: Position) -> String {
    let cells: String = board_string::cells(position, ['p', 'P', '1']).collect();
    let rows: Vec<_> = (0..8).rev().map(|row| &cells[row * 8..][..8]).collect();
    let merge = |fen: String, gap: usize| fen.replace(&"1".repeat(gap), &gap.to_string());
    let side = if position.to_move() == Color::Black { 'b' } else { 'w' };
    format!("{} {side} - - 0 1", (2..=8).rev().fold(rows.join("/"), merge))
}

pub fn read(fen: &str) -> Result<Position, Fault> {
    let mut fields = fen.split_whitespace();
    let mut cells = Vec::new();
    for (row, count) in fields.next().unwrap_or("").rsplit('/').zip(1..) {
        for letter in row.bytes().take(9) {
            match letter {
                b'p' => cells.push(Some(Color::Black)),
                b'P' => cells.push(Some(Color::White)),
                b'1'..=b'8' => cells.extend((b'0'..letter).map(|_| None)),
                _ => return Err(Fault::BadBoard),
            }
        }
        if cells.len() != count * 8 {
            return Err(Fault::BadBoard);
        }
    }
    match fields.next() {
        Some("b" | "B") => board_string::position(&cells, Color::Black),
        Some("w" | "W") => board_string::position(&cells, Color::White),
        _ => Err(Fault::BadBoard),
    }
}
