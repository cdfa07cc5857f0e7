//! The figures of a review: values on the squares, the move list and the average losses.

use super::tour::{Choice, Tour};
use crate::engine::review::Quality;
use crate::engine::{ByColor, Color};
use crate::screens::board::{BoardArea, draw_disc};
use crate::screens::coach::words::figure;
use crate::session::Preferences;
use crate::text::Language;
use crate::workbench::{Align, Column, List, Point, Rect, Ui, shortened, text_width};

/// Number, disc, move, cost, value, and the turning point's star.
const COLUMNS: [Column; 6] = [
    Column::right(3),
    Column::left(2),
    Column::left(4),
    Column::right(7),
    Column::right(5),
    Column::left(1),
];
const DISC_COLUMN: usize = 1;
const SMALL_DISC: (i32, i32) = (14, 7);
const PLATE_HEIGHT: i32 = 11;

/// An exact value stands on a dark plate, an estimate on a light one, the best move's on orange.
pub fn show_values(ui: &mut Ui, board: BoardArea, choices: &[Choice]) {
    let theme = ui.theme;
    for choice in choices {
        let (fill, ink) = match (choice.is_best, choice.value.is_exact) {
            (true, _) => (theme.accent, theme.dark),
            (false, true) => (theme.dark, theme.text),
            (false, false) => (theme.text, theme.dark),
        };
        let (cell, text) = (board.cell(choice.square), figure(choice.value));
        let width = text_width(&text);
        let plate = cell.centered((width + 6).min(cell.width), PLATE_HEIGHT);
        if choice.value.is_exact {
            ui.canvas.fill(plate.inset(-2, -1), theme.dark);
            ui.canvas.fill(plate, fill);
        } else {
            ui.canvas.fill(plate.inset(2, 0), fill);
            ui.canvas.fill(plate.inset(0, 1), fill);
        }
        ui.canvas.text(Point::new(plate.center().x - width / 2 + 1, plate.y + 2), &text, ink);
    }
}

/// Returns the stop that was picked.
pub fn show_moves(
    ui: &mut Ui,
    preferences: Preferences,
    area: Rect,
    list: &mut List,
    tour: &Tour,
) -> Option<usize> {
    let language = ui.language;
    let turning_point = tour.turning_point().filter(|_| tour.review.progress() == 1.0);
    list.selected = tour.stop();
    let outcome = ui.list(area, list, &COLUMNS, tour.stops().len(), |stop| {
        let star = if turning_point == Some(stop) { "★" } else { "" };
        row(tour, stop, language).into_iter().chain([star.to_owned()]).collect()
    });
    for &(stop, row) in outcome.rows.iter().filter(|(stop, _)| *stop < tour.last_stop()) {
        let place = Column::cells(&COLUMNS, row)[DISC_COLUMN].centered(SMALL_DISC.0, SMALL_DISC.1);
        draw_disc(ui, preferences, place, tour.turn_at(stop).0.to_move());
    }
    outcome.is_picked.then_some(list.selected)
}

fn row(tour: &Tour, stop: usize, language: Language) -> [String; 5] {
    let none = String::new;
    let Some(square) = tour.turn_at(stop).1 else {
        return [none(), none(), language.text("review.end").to_owned(), none(), none()];
    };
    let verdict = tour.review.verdict(tour.stops()[stop]);
    let mark = match verdict.map(|verdict| verdict.quality()) {
        Some(Quality::Blunder) => "??",
        Some(Quality::Mistake) => "?",
        _ => "",
    };
    let cost = verdict.map(|verdict| verdict.cost()).filter(|&cost| cost > 0);
    [
        format!("{}.", stop + 1),
        none(),
        format!("{square}{mark}"),
        cost.map_or_else(none, |cost| cost.to_string()),
        verdict.map_or_else(none, |verdict| figure(verdict.value)),
    ]
}

/// The list's headings.
pub fn show_headings(ui: &mut Ui, area: Rect) {
    let cells = Column::cells(&COLUMNS, area.inset(2, 0));
    for (index, key) in [(2, "review.move"), (3, "review.cost"), (4, "review.value")] {
        ui.label(cells[index], ui.language.text(key), COLUMNS[index].align, ui.theme.faint);
    }
}

/// A line for each side, with its average loss.
pub fn show_sides(
    ui: &mut Ui,
    preferences: Preferences,
    area: Rect,
    names: &ByColor<String>,
    tour: &Tour,
) {
    ui.canvas.fill(area, ui.theme.panel);
    for (color, mut line) in Color::ALL.into_iter().zip(area.inset(4, 1).rows::<2>(0)) {
        let place = line.cut_left(SMALL_DISC.0 + 6).centered(SMALL_DISC.0, SMALL_DISC.1);
        draw_disc(ui, preferences, place.moved(-2, 0), color);
        if let Some(loss) = average_loss(tour, color, ui.language) {
            let text = ui.language.format("review.average", &[("discs", &loss)]);
            ui.label(line.cut_right(text_width(&text) + 4), &text, Align::Right, ui.theme.faint);
        }
        ui.label(line, &shortened(&names[color], line.width), Align::Left, ui.theme.text);
    }
}

/// To a tenth of a disc.
pub fn average_loss(tour: &Tour, color: Color, language: Language) -> Option<String> {
    let tenths = (10.0 * tour.review.average_loss(color)?).round() as u32;
    Some(language.format("review.decimal", &[("whole", &(tenths / 10)), ("tenth", &(tenths % 10))]))
}
