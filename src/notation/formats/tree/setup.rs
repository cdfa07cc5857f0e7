//! SGF's squares, and the start that its `AB`, `AW`, `AE` and `PL` set up.

use crate::engine::{Color, Position, Square, SquareSet};
use crate::notation::formats::board_string;
use crate::notation::reading::error::Fault;

/// Reads `f5` as Othello programs write it, or `fe` as Go programs do.
pub fn point(text: &str) -> Option<Square> {
    let [column, row] = *text.trim().as_bytes() else { return None };
    let index = |letter: u8| letter.to_ascii_lowercase().wrapping_sub(b'a');
    Square::from_ascii(column, row).or_else(|| Square::at(index(column), index(row)))
}

pub struct Setup {
    /// `None` for a square that is not named.
    cells: [Option<Option<Color>>; 64],
    pub to_move: Option<Color>,
}

impl Setup {
    pub fn new() -> Setup {
        Setup { cells: [None; 64], to_move: None }
    }

    /// Fills a square, or the rectangle between two such as `d4:e5`.
    pub fn fill(&mut self, squares: &str, disc: Option<Color>) -> Result<(), Fault> {
        if squares.is_empty() {
            return Ok(());
        }
        let (from, to) = squares.split_once(':').unwrap_or((squares, squares));
        let (from, to) = point(from).zip(point(to)).ok_or(Fault::BadBoard)?;
        let is_inside = |it: &Square| {
            (from.column()..=to.column()).contains(&it.column())
                && (from.row()..=to.row()).contains(&it.row())
        };
        Square::all().filter(is_inside).for_each(|it| self.cells[it.index()] = Some(disc));
        Ok(())
    }

    /// Some programs list every disc, and others only those beside the usual four.
    pub fn position(&self, first_mover: Color) -> Result<Position, Fault> {
        let mut centre: SquareSet = !Position::OTHELLO.empties();
        let names_centre = centre.any(|square| self.cells[square.index()].is_some());
        let usual = |square| Position::OTHELLO.disc_at(square).filter(|_| !names_centre);
        let cells: Vec<_> =
            Square::all().map(|it| self.cells[it.index()].unwrap_or(usual(it))).collect();
        board_string::position(&cells, self.to_move.unwrap_or(first_mover))
    }
}
