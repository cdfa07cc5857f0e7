//! A note that goes by itself. It keeps off the gadgets where it can, and takes no click from them.

use crate::workbench::{Findings, Focus, Point, Rect, Ui, text_height};

const LEAST_SECONDS: f64 = 2.0;
const SECONDS_PER_LETTER: f64 = 0.06;
const MOST_WIDTH: i32 = 628;
const PADDING: (i32, i32) = (8, 2);

#[derive(Default)]
pub struct Toast {
    text: String,
    until: f64,
    /// Where it was last drawn.
    pub(crate) area: Rect,
}

impl Toast {
    pub fn new(text: String, now: f64) -> Toast {
        let until = now + LEAST_SECONDS + text.chars().count() as f64 * SECONDS_PER_LETTER;
        Toast { text, until, area: Rect::default() }
    }

    pub fn take_down_at(&mut self, point: Point) {
        if self.area.contains(point) {
            *self = Toast::default();
        }
    }

    /// Lies over the screen that found `below`. Returns when the note will go, if there is one.
    pub fn show(&mut self, ui: &mut Ui, below: &Findings, focus: &Focus) -> Option<f64> {
        if ui.now >= self.until {
            return None;
        }
        if ui.canvas.shows(ui.canvas.area()) {
            self.area = self.place(ui, below, focus);
            ui.raised(self.area, ui.theme.accent);
            ui.centered_paragraph(self.area.inset(PADDING.0, 1), &self.text, ui.theme.dark);
        }
        Some(self.until)
    }

    fn place(&self, ui: &Ui, below: &Findings, focus: &Focus) -> Rect {
        let height =
            |area: Rect| text_height(&self.text, area.width - 2 * PADDING.0) + PADDING.1 + 1;
        if let Some(kept) = below.note_place.filter(|&kept| height(kept) <= kept.height + PADDING.1)
        {
            return kept;
        }
        let room = ui.room().inset(6, 2);
        let mut room = room.centered(room.width.min(MOST_WIDTH), room.height);
        let hidden = |area: &Rect| {
            let overlaps = focus.gadgets().map(|gadget| gadget.area.intersection(*area));
            overlaps.filter(|it| !it.is_empty()).map(|it| it.width * it.height).sum::<i32>()
        };
        let [top, bottom] = [room.cut_top(height(room)), room.cut_bottom(height(room))];
        if hidden(&bottom) < hidden(&top) { bottom } else { top }
    }
}
