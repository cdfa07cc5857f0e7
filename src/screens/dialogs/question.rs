//! The requester that says something and offers a few answers.

use std::convert::Infallible;

use crate::screens::frame::dialog::{Dialog, Reply};
use crate::text::Language;
use crate::workbench::{Button, GAP_Y, LINE_HEIGHT, Scroll, Ui, text_height};

const WIDTH: i32 = 368;
/// A longer text scrolls.
const MOST_TEXT_HEIGHT: i32 = 16 * LINE_HEIGHT;

pub struct Question<A> {
    title: String,
    text: String,
    scroll: Scroll,
    /// The buttons, row by row. One without an answer only closes.
    rows: Vec<Vec<(String, Option<A>)>>,
}

impl<A> Question<A> {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Question<A> {
        let (title, text) = (title.into(), text.into());
        Question { title, text, scroll: Scroll::TOP, rows: vec![Vec::new()] }
    }

    pub fn notice(language: Language, text: String) -> Question<A> {
        Question::new(language.text("app.name"), text).way_out(language.text("workbench.ok"))
    }

    pub fn answer(self, label: impl Into<String>, answer: A) -> Question<A> {
        self.with_button(label.into(), Some(answer))
    }

    /// Adds a button that only closes. The last button has the focus, so put this one last
    /// where a slip would do harm.
    pub fn way_out(self, label: &str) -> Question<A> {
        self.with_button(label.to_owned(), None)
    }

    /// The buttons that follow go below the others.
    pub fn next_row(mut self) -> Question<A> {
        self.rows.push(Vec::new());
        self
    }

    fn with_button(mut self, label: String, answer: Option<A>) -> Question<A> {
        self.rows.last_mut().expect("there is always a row").push((label, answer));
        self
    }
}

impl<A: 'static> Question<A> {
    /// Shows it as the whole of a screen, which can then stay open after an answer.
    pub fn command(mut self, ui: &mut Ui, on_dismissal: A) -> Option<A> {
        match self.show(ui) {
            Reply::Open => None,
            Reply::Dismissed => Some(on_dismissal),
            Reply::Answered(answer) => Some(answer),
        }
    }
}

impl Question<Infallible> {
    /// Shows it as the whole of a screen.
    pub fn is_dismissed(&mut self, ui: &mut Ui) -> bool {
        matches!(self.show(ui), Reply::Dismissed)
    }
}

impl<A: 'static> Dialog for Question<A> {
    type Answer = A;

    fn show(&mut self, ui: &mut Ui) -> Reply<A> {
        let whole_text = text_height(&self.text, ui.window_width(WIDTH));
        let rows_height = self.rows.len() as i32 * (ui.row_height() + GAP_Y);
        let text_height = whole_text.min(MOST_TEXT_HEIGHT);
        let mut window = ui.window(&self.title, WIDTH, text_height + GAP_Y + rows_height);
        let mut foot = window.inside.cut_bottom(rows_height);
        if whole_text == text_height {
            ui.paragraph(window.inside, &self.text, ui.theme.text);
        } else {
            ui.read_out(&self.text);
            ui.scrolled_text(window.inside, &mut self.scroll, &self.text);
        }
        foot.cut_top(GAP_Y);
        let (last_row, mut worked) = (self.rows.len() - 1, None);
        for (index, row) in self.rows.iter_mut().enumerate() {
            let mut buttons: Vec<_> = row.iter().map(|(label, _)| Button::new(label)).collect();
            if let Some((label, _)) = row.last().filter(|_| index == last_row) {
                buttons[row.len() - 1] = Button::primary(label);
            }
            let area = ui.cut_row(&mut foot);
            let column = match buttons[..] {
                [only] if last_row == 0 => ui.lone_button(area, only).then_some(0),
                _ => ui.button_row(area, &buttons),
            };
            worked = worked.or(column.map(|column| row[column].1.take()));
        }
        let is_closed = worked.is_some() || window.is_closed;
        Reply::of(worked.flatten(), is_closed)
    }
}
