//! The Help window: the way into the lesson, and the rules in short.

use super::{editor, form};
use crate::screens::help::{help_text, help_window};
use crate::screens::{Desk, Screen};
use crate::workbench::{Button, Scroll, Ui};

struct Help(Scroll);

pub fn open(desk: &mut Desk) {
    desk.open(Help(Scroll::TOP));
}

impl Screen for Help {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (window, row) = help_window(ui);
        let wants_lesson = ui.button(row, Button::primary(ui.language.text("snakes.lesson")));
        help_text(ui, window.inside, &mut self.0, "snakes.help-text");
        if wants_lesson || window.is_closed {
            desk.close();
        }
        if wants_lesson {
            form::create_then(desk, editor::open_lesson);
        }
    }
}
