//! Words that lie on an opponent's wallpaper, with a plate behind them.

use crate::workbench::{CHAR_WIDTH, LINE_HEIGHT, Rect, Rgb, Ui, text_width, wrap_evenly};

/// In the middle of `area`. The blue of 1988 needs no plate.
pub fn words(ui: &mut Ui, area: Rect, text: &str, ink: Rgb, has_plate: bool) {
    if has_plate {
        let lines = wrap_evenly(text, area.width);
        let width = lines.iter().map(|line| text_width(line)).max().unwrap_or(0);
        let height = lines.len() as i32 * LINE_HEIGHT - 3;
        let plate = area.centered(width, height).inset(-CHAR_WIDTH / 2, -2);
        ui.canvas.fill(plate.inset(-2, 1), ui.theme.panel);
        ui.canvas.fill(plate, ui.theme.panel);
    }
    ui.centered_paragraph(area, text, ink);
}
