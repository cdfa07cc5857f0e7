//! The Help window: the rules in short. It answers if the player wants the lesson.

use crate::screens::dialogs::help::{help_text, help_window};
use crate::screens::frame::dialog::{Dialog, Reply};
use crate::workbench::{Button, Scroll, Ui};

#[derive(Default)]
pub struct Help(Scroll);

impl Dialog for Help {
    type Answer = ();

    fn show(&mut self, ui: &mut Ui) -> Reply<()> {
        let (window, row) = help_window(ui);
        let wants_lesson = ui.button(row, Button::primary(ui.language.text("snakes.lesson")));
        help_text(ui, window.inside, &mut self.0, "snakes.help-text");
        Reply::of(wants_lesson.then_some(()), window.is_closed)
    }
}
