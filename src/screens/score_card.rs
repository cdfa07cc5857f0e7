//! A side's disc, name and count.

use super::Desk;
use super::board::draw_disc;
use crate::engine::{Color, Position};
use crate::workbench::{Align, CHAR_WIDTH, Rect, Ui};

/// Framed in orange if `is_active`.
pub fn score_card(
    ui: &mut Ui,
    desk: &Desk,
    area: Rect,
    name: &str,
    position: Position,
    color: Color,
    is_active: bool,
) {
    ui.canvas.fill(area, ui.theme.panel);
    if is_active {
        ui.canvas.frame(area, ui.theme.accent);
    }
    let mut rest = area.inset(6, 0);
    let height = (area.height - 6).min(15);
    draw_disc(ui, desk, rest.cut_left(2 * height).centered(2 * height, height), color);
    rest.cut_left(6);
    let count = position.count(color).to_string();
    ui.label(rest.cut_right(2 * CHAR_WIDTH + 4), &count, Align::Right, ui.theme.accent);
    ui.label(rest, name, Align::Left, ui.theme.text);
}
