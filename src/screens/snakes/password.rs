//! The window that asks for a snake's password.

use crate::screens::{Desk, Screen};
use crate::snakes::{Lock, Snake};
use crate::workbench::{Answer, Button, GAP_Y, LINE_HEIGHT, TextField, Ui};

pub const MAX_PASSWORD_LENGTH: usize = 64;
const WIDTH: i32 = 320;
const TEXT_HEIGHT: i32 = 2 * LINE_HEIGHT + GAP_Y;

type Action = Box<dyn FnOnce(&mut Desk)>;

struct PasswordWindow {
    name: String,
    lock: Lock,
    field: TextField,
    was_wrong: bool,
    action: Option<Action>,
}

/// Acts at once if the snake has no password, and otherwise when it has been given.
pub fn unlock(desk: &mut Desk, snake: &Snake, action: impl FnOnce(&mut Desk) + 'static) {
    let Some(lock) = snake.lock else { return action(desk) };
    let (name, field) = (snake.name.clone(), TextField::secret(MAX_PASSWORD_LENGTH));
    desk.open(PasswordWindow {
        name,
        lock,
        field,
        was_wrong: false,
        action: Some(Box::new(action)),
    });
}

impl Screen for PasswordWindow {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let title = language.text("snakes.password");
        let mut window = ui.window(title, WIDTH, TEXT_HEIGHT + 2 * (ui.row_height() + GAP_Y));
        let (key, colour) = match self.was_wrong {
            true => ("snakes.password-wrong", ui.theme.accent),
            false => ("snakes.password-wanted", ui.theme.text),
        };
        let text = language.format(key, &[("name", &self.name)]);
        ui.paragraph(window.inside.cut_top(TEXT_HEIGHT), &text, colour);
        let is_entered = ui.text_field(ui.cut_row(&mut window.inside), title, &mut self.field);
        let ok = Button::primary(language.text("workbench.ok"));
        let row = ui.cut_last_row(&mut window.inside);
        match ui.accept_or_cancel(window, row, ok, is_entered) {
            Some(Answer::Accepted) => self.try_password(desk),
            Some(Answer::Cancelled) => desk.close(),
            None => {}
        }
    }
}

impl PasswordWindow {
    fn try_password(&mut self, desk: &mut Desk) {
        if let Some(action) = self.action.take_if(|_| self.lock.opens_with(&self.field.text())) {
            desk.close();
            return action(desk);
        }
        self.was_wrong = true;
        self.field.set_text("");
        desk.announce(desk.language().format("snakes.password-wrong", &[("name", &self.name)]));
    }
}
