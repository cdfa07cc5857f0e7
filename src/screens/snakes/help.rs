//! The Help window: the way into the lesson, and the rules in short.

use super::{editor, form};
use crate::screens::{Desk, Screen};
use crate::workbench::{Button, Scroll, Ui};

struct Help(Scroll);

pub fn open(desk: &mut Desk) {
    desk.open(Help(Scroll::TOP));
}

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let mut window = ui.window(language.text("snakes.help"), 560, ui.by_layout(203, 300));
        let row = ui.cut_row(&mut window.inside);
        let wants_lesson = ui.button(row, Button::primary(language.text("snakes.lesson")));
        window.inside.cut_top(2);
        let text = language.variants("snakes.help-text").join("\n\n");
        ui.scrolled_text(window.inside, &mut self.0, &text);
        if wants_lesson || window.is_closed {
            desk.close();
        }
        if wants_lesson {
            form::create_then(desk, editor::open_lesson);
        }
    }
}
