//! The requester that says something and offers a few answers.

use super::dialog::{Dialog, Reply};
use crate::text::Language;
use crate::workbench::{Button, GAP_Y, Ui, text_height};

const WIDTH: i32 = 368;

pub struct Question<A> {
    title: String,
    text: String,
    /// A button without an answer only closes.
    buttons: Vec<(&'static str, Option<A>)>,
}

impl<A> Question<A> {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Question<A> {
        Question { title: title.into(), text: text.into(), buttons: Vec::new() }
    }

    pub fn notice(language: Language, text: String) -> Question<A> {
        Question::new(language.text("app.name"), text).way_out(language.text("workbench.ok"))
    }

    pub fn answer(mut self, label: &'static str, answer: A) -> Question<A> {
        self.buttons.push((label, Some(answer)));
        self
    }

    /// Adds a button that only closes. The last button has the focus, so put this one last
    /// where a slip would do harm.
    pub fn way_out(mut self, label: &'static str) -> Question<A> {
        self.buttons.push((label, None));
        self
    }
}

impl<A: 'static> Dialog for Question<A> {
    type Answer = A;

    fn show(&mut self, ui: &mut Ui) -> Reply<A> {
        let height = text_height(&self.text, ui.window_width(WIDTH)) + 2 * GAP_Y + ui.row_height();
        let mut window = ui.window(&self.title, WIDTH, height);
        let row = ui.cut_last_row(&mut window.inside);
        ui.paragraph(window.inside, &self.text, ui.theme.text);
        let mut buttons: Vec<_> =
            self.buttons.iter().map(|(label, _)| Button::new(label)).collect();
        if let Some((last, (label, _))) = buttons.last_mut().zip(self.buttons.last()) {
            *last = Button::primary(label);
        }
        let worked = match buttons[..] {
            [only] => ui.lone_button(row, only).then_some(0),
            _ => ui.button_row(row, &buttons),
        };
        let answer = worked.and_then(|index| self.buttons[index].1.take());
        Reply::of(answer, worked.is_some() || window.is_closed)
    }
}
