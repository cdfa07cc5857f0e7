//! The windows that ask for a snake's password, and give it one.

use super::form::complaint;
use crate::screens::frame::dialog::{Dialog, Reply};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{Event, SnakeCommand, SnakeContext, SnakeEvent};
use crate::snakes::{Lock, Snake};
use crate::workbench::{Answer, Button, GAP_Y, LINE_HEIGHT, TextField, Ui};

const MAX_PASSWORD_LENGTH: usize = 64;
const WIDTH: i32 = 320;
const TEXT_HEIGHT: i32 = 2 * LINE_HEIGHT + GAP_Y;
const NOTE_HEIGHT: i32 = 3 * LINE_HEIGHT + GAP_Y;
const NAME_WIDTH: i32 = 80;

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

/// Gives a snake a password, or takes it away. The present one must have been given.
pub struct LockWindow {
    seen: Snake,
    /// The password, and the same again.
    fields: [TextField; 2],
    /// The key of what was wrong at the last try.
    complaint: Option<&'static str>,
}

pub enum Command {
    Lock,
    Unlock,
    Close,
}

impl LockWindow {
    pub fn new(seen: Snake) -> LockWindow {
        let fields = [MAX_PASSWORD_LENGTH; 2].map(TextField::secret);
        LockWindow { seen, fields, complaint: None }
    }

    fn complain(&mut self, key: &'static str, shell: &mut Shell<Command>) {
        self.complaint = Some(key);
        shell.announce(shell.language.text(key));
    }
}

impl Screen for LockWindow {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, _: &SnakeContext) -> Option<Command> {
        let (language, is_locked) = (ui.language, self.seen.lock.is_some());
        let height = NOTE_HEIGHT + (3 + i32::from(is_locked)) * (ui.row_height() + GAP_Y);
        let title = language.format("snakes.password-of", &[("name", &self.seen.name)]);
        let window = ui.window(&title, WIDTH, height);
        let mut rows = window.inside;
        let colour = if self.complaint.is_some() { ui.theme.accent } else { ui.theme.text };
        let note = language.text(self.complaint.unwrap_or("snakes.about-password"));
        ui.paragraph(rows.cut_top(NOTE_HEIGHT), note, colour);
        let mut is_entered = false;
        for (key, field) in
            ["snakes.password", "snakes.password-again"].iter().zip(&mut self.fields)
        {
            let area = ui.named(ui.cut_row(&mut rows), language.text(key), NAME_WIDTH);
            is_entered |= ui.text_field(area, language.text(key), field);
        }
        if is_locked && ui.button(ui.cut_row(&mut rows), language.text("snakes.unlock")) {
            return Some(Command::Unlock);
        }
        let is_typed = !self.fields[0].text().is_empty();
        let lock = Button::primary(language.text("snakes.lock")).enabled(is_typed);
        let buttons = ui.cut_last_row(&mut rows);
        Some(match ui.accept_or_cancel(window, buttons, lock, is_entered && is_typed)? {
            Answer::Accepted => Command::Lock,
            Answer::Cancelled => Command::Close,
        })
    }

    fn obey(&mut self, command: Command, _: &mut SnakeContext, shell: &mut Shell<Command>) {
        let [typed, repeated] = self.fields.each_ref().map(TextField::text);
        let password = match command {
            Command::Close => return shell.close(),
            Command::Lock if typed != repeated => {
                return self.complain("snakes.passwords-differ", shell);
            }
            Command::Lock => Some(typed),
            Command::Unlock => None,
        };
        shell.send(SnakeCommand::Lock { seen: self.seen.clone(), password }.into());
    }

    fn hear(&mut self, event: Event, _: &mut SnakeContext, shell: &mut Shell<Command>) {
        match event {
            Event::Snakes(SnakeEvent::Saved(Ok(snake))) => {
                let key =
                    if snake.lock.is_some() { "snakes.password-wanted" } else { "snakes.unlocked" };
                shell.mention(shell.language.format(key, &[("name", &snake.name)]));
                shell.close();
            }
            Event::Snakes(SnakeEvent::Saved(Err(refusal))) => {
                self.complain(complaint(refusal), shell)
            }
            _ => {}
        }
    }
}
