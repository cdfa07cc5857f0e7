//! The list of moves beside the board. It shows the latest, as many as fit.

use crate::engine::Game;
use crate::screens::board::draw_disc;
use crate::session::Preferences;
use crate::table::Played;
use crate::workbench::{Align, CHAR_WIDTH, LINE_HEIGHT, Rect, Ui};

const ENTRY_WIDTH: i32 = 8 * CHAR_WIDTH;

pub fn show_moves(ui: &mut Ui, area: Rect, game: &Game, preferences: Preferences) {
    ui.canvas.fill(area, ui.theme.panel);
    if game.moves().is_empty() {
        return ui.centered_paragraph(area, ui.language.text("game.no-moves"), ui.theme.ghost);
    }
    let (columns, rows) =
        ((area.width / ENTRY_WIDTH) as usize, ((area.height - 2) / LINE_HEIGHT) as usize);
    let area = area.centered(area.width, rows as i32 * LINE_HEIGHT);
    let discs: Vec<_> = Played::all_of(game).filter_map(|it| Some((it.side, it.square?))).collect();
    let hidden = discs.len().div_ceil(rows).saturating_sub(columns) * rows;
    for (index, &(side, square)) in discs.iter().enumerate().skip(hidden) {
        let place = index - hidden;
        let entry = area.column(place / rows, columns, 0).row(place % rows, rows, 0);
        let mut entry = entry.centered(ENTRY_WIDTH - CHAR_WIDTH, LINE_HEIGHT);
        let is_last = index + 1 == discs.len();
        let number = (index + 1).to_string();
        ui.label(entry.cut_left(2 * CHAR_WIDTH), &number, Align::Right, ui.theme.ghost);
        draw_disc(ui, preferences, entry.cut_left(20).centered(12, 6), side);
        let ink = if is_last { ui.theme.accent } else { ui.theme.text };
        ui.label(entry, &square.to_string(), Align::Left, ink);
    }
}
