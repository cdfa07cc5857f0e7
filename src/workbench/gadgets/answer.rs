//! The row of buttons at the foot of a requester.

use crate::workbench::{Button, Rect, Ui, Window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Accepted,
    Cancelled,
}

impl Ui<'_> {
    /// A requester's only button, in the middle of `row`. Returns whether it was worked.
    pub fn lone_button(&mut self, row: Rect, button: Button) -> bool {
        self.button(row.centered(row.width / 2, row.height), button)
    }

    /// A lone OK. Returns whether it was worked, or the window closed.
    pub fn acknowledge(&mut self, window: Window, row: Rect) -> bool {
        let ok = Button::primary(self.language.text("workbench.ok"));
        self.lone_button(row, ok) || window.is_closed
    }

    /// `accept` beside Cancel. `is_entered`, which a string gadget reports, accepts as well, and
    /// closing the window cancels.
    pub fn accept_or_cancel(
        &mut self,
        window: Window,
        row: Rect,
        accept: Button,
        is_entered: bool,
    ) -> Option<Answer> {
        let cancel = Button::new(self.language.text("workbench.cancel"));
        match self.button_row(row, &[accept, cancel]) {
            Some(0) => Some(Answer::Accepted),
            Some(_) => Some(Answer::Cancelled),
            None if is_entered && accept.is_enabled => Some(Answer::Accepted),
            None => window.is_closed.then_some(Answer::Cancelled),
        }
    }
}
