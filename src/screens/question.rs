//! The requester that says something and offers a few answers.

use super::{Desk, Screen};
use crate::text::Language;
use crate::workbench::{Button, GAP_Y, Ui, text_height};

const WIDTH: i32 = 368;

type Action = Box<dyn FnOnce(&mut Desk)>;

pub struct Question {
    title: String,
    text: String,
    answers: Vec<(&'static str, Action)>,
}

impl Question {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Question {
        Question { title: title.into(), text: text.into(), answers: Vec::new() }
    }

    pub fn notice(language: Language, text: String) -> Question {
        Question::new(language.text("app.name"), text).way_out(language.text("workbench.ok"))
    }

    /// Adds a button that closes the requester and then acts.
    pub fn answer(
        mut self,
        label: &'static str,
        action: impl FnOnce(&mut Desk) + 'static,
    ) -> Question {
        self.answers.push((label, Box::new(action)));
        self
    }

    /// Adds a button that only closes. The last button has the focus, so put this one last
    /// where a slip would do harm.
    pub fn way_out(self, label: &'static str) -> Question {
        self.answer(label, |_| {})
    }
}

impl Screen for Question {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let height = text_height(&self.text, ui.window_width(WIDTH)) + 2 * GAP_Y + ui.row_height();
        let mut window = ui.window(&self.title, WIDTH, height);
        let row = ui.cut_last_row(&mut window.inside);
        ui.paragraph(window.inside, &self.text, ui.theme.text);
        let mut buttons: Vec<_> =
            self.answers.iter().map(|(label, _)| Button::new(label)).collect();
        if let Some((last, (label, _))) = buttons.last_mut().zip(self.answers.last()) {
            *last = Button::primary(label);
        }
        let worked = match buttons[..] {
            [only] => ui.lone_button(row, only).then_some(0),
            _ => ui.button_row(row, &buttons),
        };
        if let Some(index) = worked {
            desk.close();
            self.answers.remove(index).1(desk);
        } else if window.is_closed {
            desk.close();
        }
    }
}
