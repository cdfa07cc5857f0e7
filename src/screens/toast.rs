//! A note at the foot of the screen that goes by itself.

use crate::workbench::{Ui, text_height};

const LEAST_SECONDS: f64 = 2.0;
const SECONDS_PER_LETTER: f64 = 0.06;

#[derive(Default)]
pub struct Toast {
    text: String,
    until: f64,
}

impl Toast {
    pub fn put_up(&mut self, text: String, now: f64) {
        let until = now + LEAST_SECONDS + text.chars().count() as f64 * SECONDS_PER_LETTER;
        *self = Toast { text, until };
    }

    /// Returns when the note will go, if there is one.
    pub fn show(&self, ui: &mut Ui, now: f64) -> Option<f64> {
        (now < self.until).then(|| {
            let mut room = ui.stage().inset(6, 2);
            let width = room.width - 20;
            let height = text_height(&self.text, width);
            let note = room.cut_bottom(height + 4).centered(width + 20, height + 4);
            ui.raised(note, ui.theme.accent);
            ui.centered_paragraph(note.inset(10, 2), &self.text, ui.theme.dark);
            self.until
        })
    }
}
