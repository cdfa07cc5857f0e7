//! A note that goes by itself. It hangs below the bar, because the buttons are at the foot.

use crate::workbench::{Point, Rect, Ui, text_height};

const LEAST_SECONDS: f64 = 2.0;
const SECONDS_PER_LETTER: f64 = 0.06;

#[derive(Default)]
pub struct Toast {
    text: String,
    until: f64,
    /// Where it was last drawn.
    area: Rect,
}

impl Toast {
    pub fn put_up(&mut self, text: String, now: f64) {
        let until = now + LEAST_SECONDS + text.chars().count() as f64 * SECONDS_PER_LETTER;
        *self = Toast { text, until, area: Rect::default() };
    }

    pub fn take_down(&mut self) {
        *self = Toast::default();
    }

    pub fn covers(&self, point: Point, now: f64) -> bool {
        now < self.until && self.area.contains(point)
    }

    /// Returns when the note will go, if there is one.
    pub fn show(&mut self, ui: &mut Ui, now: f64) -> Option<f64> {
        (now < self.until).then(|| {
            let mut room = Rect { y: ui.bar().bottom(), ..ui.stage() }.inset(6, 1);
            let height = text_height(&self.text, room.width - 20);
            self.area = room.cut_top(height + 3);
            ui.raised(self.area, ui.theme.accent);
            ui.centered_paragraph(self.area.inset(10, 1), &self.text, ui.theme.dark);
            self.until
        })
    }
}
