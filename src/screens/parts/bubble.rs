//! The speech bubble.

use crate::workbench::{Rect, Rgb, Ui, text_height};

const PADDING: (i32, i32) = (5, 2);
const TAIL: i32 = 4;

/// Holds `words` within `room`, and points at the `speaker`, which is at its left or above it.
pub fn bubble(ui: &mut Ui, mut room: Rect, speaker: Rect, words: &str) {
    let is_beside = speaker.right() <= room.x;
    if is_beside {
        room.cut_left(2 * TAIL);
    }
    let needed = text_height(words, room.width - 2 * PADDING.0) + 2 * PADDING.1 + 1;
    let height = needed.max(4 * TAIL).min(room.height);
    let area =
        if is_beside { room.centered(room.width, height) } else { room.sized(room.width, height) };
    let mut outline = |area: Rect, color: Rgb| {
        ui.canvas.fill(area.inset(4, 0), color);
        ui.canvas.fill(area.inset(2, 1), color);
        ui.canvas.fill(area.inset(0, 2), color);
        for step in 1..=TAIL {
            let part = match is_beside {
                true => {
                    Rect::new(area.x - 2 * step, area.center().y + step - 2, 2, TAIL + 1 - step)
                }
                false => Rect::new(area.x + 28, area.y - step, 3 * (TAIL + 1 - step), 1),
            };
            ui.canvas.fill(part, color);
        }
    };
    outline(area.moved(4, 2), ui.theme.shadow);
    outline(area, ui.theme.text);
    ui.centered_paragraph(area.inset(PADDING.0, 1), words, ui.theme.dark);
}
