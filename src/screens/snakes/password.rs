//! The window that asks for a snake's password.

use crate::screens::frame::dialog::{Dialog, Reply};
use crate::screens::frame::screen::Shell;
use crate::snakes::{Lock, Snake};
use crate::workbench::{Button, GAP_Y, LINE_HEIGHT, TextField, Ui};

pub const MAX_PASSWORD_LENGTH: usize = 64;
const WIDTH: i32 = 320;
const TEXT_HEIGHT: i32 = 2 * LINE_HEIGHT + GAP_Y;

struct PasswordWindow {
    name: String,
    lock: Lock,
    field: TextField,
    was_wrong: bool,
}

/// Goes on with `command` at once if the snake has no password, and otherwise when it is given.
pub fn unlock<C: 'static>(shell: &mut Shell<C>, snake: &Snake, command: C) {
    let Some(lock) = snake.lock else { return shell.go_on_with(command) };
    let (name, field) = (snake.name.clone(), TextField::secret(MAX_PASSWORD_LENGTH));
    shell.ask(PasswordWindow { name, lock, field, was_wrong: false }, |()| command);
}

impl Dialog for PasswordWindow {
    type Answer = ();

    fn show(&mut self, ui: &mut Ui) -> Reply<()> {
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
        let button = ui.accept_or_cancel(window, row, ok, is_entered);
        Reply::after(button, || self.try_password(ui).then_some(()))
    }
}

impl PasswordWindow {
    fn try_password(&mut self, ui: &mut Ui) -> bool {
        self.was_wrong = !self.lock.opens_with(&self.field.text());
        if self.was_wrong {
            self.field.set_text("");
            ui.announce(ui.language.format("snakes.password-wrong", &[("name", &self.name)]));
        }
        !self.was_wrong
    }
}
