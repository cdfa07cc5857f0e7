//! The two clocks, and the cover that lies on the board while they stand still.

use crate::engine::Color;
use crate::records::Clocks;
use crate::screens::board::BoardArea;
use crate::table::{Reading, Table};
use crate::workbench::{LINE_HEIGHT, Rect, Ui};

/// The least width of a clock, in which 90:00 is whole at twice the size.
pub const CLOCK_WIDTH: i32 = 88;

/// Black's clock comes first in `areas`. One with room to spare shows its share of time as a bar.
pub fn show_clocks(ui: &mut Ui, areas: [Rect; 2], table: &Table, clocks: Clocks) {
    for (side, mut area) in Color::ALL.into_iter().zip(areas) {
        let reading = Reading::of(clocks, side);
        let is_to_move = !table.is_over() && table.position().to_move() == side;
        let ink = match is_to_move {
            _ if reading.is_short() => ui.theme.bad,
            true => ui.theme.text,
            false => ui.theme.ghost,
        };
        ui.canvas.fill(area, ui.theme.dark);
        ui.headline(area.cut_right(CLOCK_WIDTH), &reading.to_string(), ink);
        if !area.is_empty() {
            let mut bar = area.centered(area.width - 12, 3).moved(2, 0);
            let share = clocks.left[side] as f32 / clocks.control.millis() as f32;
            ui.canvas.fill(bar, ui.theme.panel);
            ui.canvas.fill(bar.cut_left((bar.width as f32 * share.min(1.0)).ceil() as i32), ink);
        }
    }
}

/// Returns whether it was worked, which lets a paused game go on.
pub fn show_cover(ui: &mut Ui, board: BoardArea, is_paused: bool) -> bool {
    ui.raised(board.frame(), ui.theme.panel);
    if !is_paused {
        return false;
    }
    let mut words = board.0.centered(board.0.width - 16, 6 * LINE_HEIGHT);
    ui.headline(words.cut_top(3 * LINE_HEIGHT), ui.language.text("game.pause"), ui.theme.accent);
    ui.centered_paragraph(words, ui.language.text("clock.covered"), ui.theme.faint);
    let touch = ui.gadget(board.0, ui.language.text("clock.covered"));
    ui.prefer_focus(board.0);
    ui.mark_focus(board.0, touch);
    ui.is_activated(touch)
}
