//! The figures beside the moves: values on the squares, and each side's name and count.

use super::desk::Desk;
use crate::engine::review::Value;
use crate::engine::{Color, Symmetry};
use crate::screens::board::{BoardArea, Scene, draw_disc};
use crate::screens::coach::words::figure;
use crate::session::Preferences;
use crate::session::study::Analysis;
use crate::text::Language;
use crate::workbench::{Align, CHAR_WIDTH, Point, Rect, Ui, shortened, text_width};

pub const SMALL_DISC: (i32, i32) = (14, 7);
const PLATE_HEIGHT: i32 = 11;
/// The average loss gives way to so much of a name.
const LEAST_NAME: i32 = 12 * CHAR_WIDTH;

/// An exact value stands on a dark plate, an estimate on a light one, the best move's on orange.
pub fn show_values(ui: &mut Ui, board: BoardArea, symmetry: Symmetry, analysis: &Analysis) {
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

/// A line for each side. That of the side to move is framed.
pub fn show_sides(ui: &mut Ui, preferences: Preferences, areas: [Rect; 2], desk: &Desk) {
    let (scene, names) = (Scene::after(desk.shown()), &desk.study.sheet().names);
    let names = preferences.distinct_names(names);
    for (color, area) in Color::ALL.into_iter().zip(areas) {
        ui.canvas.fill(area, ui.theme.panel);
        if scene.active() == Some(color) {
            ui.canvas.frame(area, ui.theme.accent);
        }
        let mut line = area.inset(5, 0);
        let place = line.cut_left(SMALL_DISC.0 + 6).centered(SMALL_DISC.0, SMALL_DISC.1);
        draw_disc(ui, preferences, place.moved(-2, 0), color);
        let count = scene.counts()[color].to_string();
        ui.label(line.cut_right(2 * CHAR_WIDTH + 4), &count, Align::Right, ui.theme.accent);
        if let Some(loss) = average_loss(desk, color, ui.language) {
            let text = ui.language.format("review.average", &[("discs", &loss)]);
            let width = text_width(&text) + CHAR_WIDTH;
            if line.width - width >= LEAST_NAME.min(text_width(&names[color])) {
                ui.label(line.cut_right(width), &text, Align::Center, ui.theme.faint);
            }
        }
        ui.label(line, &shortened(&names[color], line.width), Align::Left, ui.theme.text);
    }
}

/// To a tenth of a disc, while the analysis is on.
fn average_loss(desk: &Desk, color: Color, language: Language) -> Option<String> {
    let loss = desk.adviser.review.average_loss(color).filter(|_| desk.attention.analyses)?;
    let tenths = (10.0 * loss).round() as u32;
    Some(language.format("review.decimal", &[("whole", &(tenths / 10)), ("tenth", &(tenths % 10))]))
}
