//! The values of the moves, on their squares.

use crate::coach::review::Value;
use crate::engine::Symmetry;
use crate::screens::board::BoardArea;
use crate::screens::coach::words::figure;
use crate::session::study::Analysis;
use crate::workbench::{Point, Ui, text_width};

const PLATE_HEIGHT: i32 = 11;

/// An exact value stands on a dark plate, an estimate on a light one, the best move's on orange.
pub fn show(ui: &mut Ui, board: BoardArea, symmetry: Symmetry, analysis: &Analysis) {
    let (theme, best) = (ui.theme, &analysis.values[0]);
    for value in &analysis.values {
        let Some(square) = value.played.square() else { continue };
        let is_best = value.is_exact == best.is_exact
            && value.score.whole_discs() >= best.score.whole_discs();
        let (fill, ink) = match (is_best, value.is_exact) {
            (true, _) => (theme.accent, theme.dark),
            (false, true) => (theme.dark, theme.text),
            (false, false) => (theme.text, theme.dark),
        };
        let text = figure(Value { score: value.score, is_exact: value.is_exact });
        let (cell, width) = (board.cell(symmetry.square(square)), text_width(&text));
        let plate = cell.centered((width + 6).min(cell.width), PLATE_HEIGHT);
        if value.is_exact {
            ui.canvas.fill(plate.inset(-2, -1), theme.dark);
            ui.canvas.fill(plate, fill);
        } else {
            ui.canvas.fill(plate.inset(2, 0), fill);
            ui.canvas.fill(plate.inset(0, 1), fill);
        }
        ui.canvas.text(Point::new(plate.center().x - width / 2 + 1, plate.y + 2), &text, ink);
    }
}
