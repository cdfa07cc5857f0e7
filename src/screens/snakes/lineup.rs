//! The window that says which snakes take the seats.

use super::art::{self, Coat};
use super::picker::Picker;
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::session::{SnakeCommand, SnakeContext};
use crate::snakes::{MAX_SEATS, SEATS, Snake, SnakeId};
use crate::workbench::{Align, Button, GAP_X, GAP_Y, Rect, Ui};

const WIDTH: i32 = 320;

/// It answers when the button `confirm` is worked.
pub struct Lineup {
    title: &'static str,
    confirm: &'static str,
    reply_to: ReplyTo<()>,
}

pub enum Command {
    /// Asks who takes this seat, which may be the first free one.
    Choose(usize),
    Seat(usize, SnakeId),
    Remove(SnakeId),
    Confirm,
    Close,
}

impl Lineup {
    pub fn new([title, confirm]: [&'static str; 2], reply_to: ReplyTo<()>) -> Lineup {
        Lineup { title, confirm, reply_to }
    }
}

impl Screen for Lineup {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, context: &SnakeContext) -> Option<Command> {
        let language = ui.language;
        let height = (MAX_SEATS as i32 + 1) * (ui.row_height() + GAP_Y) + GAP_Y;
        let mut window = ui.window(language.text(self.title), WIDTH, height);
        let fighters = context.store.club().fighters();
        let (coats, can_leave) = (Coat::of_rivals(&fighters), fighters.len() > *SEATS.start());
        let mut command = window.is_closed.then_some(Command::Close);
        for seat in 0..MAX_SEATS.min(fighters.len() + 1) {
            let row = ui.cut_row(&mut window.inside);
            command = command.or(match fighters.get(seat).zip(coats.get(seat)) {
                Some((snake, &coat)) => seat_row(ui, row, coat, snake, can_leave),
                None => ui
                    .button(row, language.text("snakes.add-snake"))
                    .then_some(Command::Choose(seat)),
            });
        }
        let row = ui.cut_last_row(&mut window.inside);
        let confirm = Button::primary(language.text(self.confirm));
        command.or(ui.lone_button(row, confirm).then_some(Command::Confirm))
    }

    fn obey(&mut self, command: Command, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        match command {
            Command::Choose(seat) => {
                let seated: Vec<_> =
                    context.store.club().fighters().iter().map(|it| it.id).collect();
                let picker = match seat == seated.len() {
                    true => Picker::without(seated, "snakes.add-snake", context),
                    false => Picker::new("snakes.snake", context),
                };
                shell.ask(picker, move |snake| Command::Seat(seat, snake.id));
            }
            Command::Seat(seat, snake) => shell.send(SnakeCommand::Seat(seat, snake).into()),
            Command::Remove(snake) => shell.send(SnakeCommand::Unseat(snake).into()),
            Command::Confirm => {
                self.reply_to.send(());
                shell.close();
            }
            Command::Close => shell.close(),
        }
    }
}

fn seat_row(
    ui: &mut Ui,
    mut row: Rect,
    coat: Coat,
    snake: &Snake,
    can_leave: bool,
) -> Option<Command> {
    let (language, seat) = (ui.language, coat.seat);
    let remove_button = row.cut_right(2 * row.height);
    row.cut_right(GAP_X);
    let label = language.format("snakes.seat", &[("number", &(seat + 1)), ("name", &snake.name)]);
    let touch = ui.gadget(row, &label);
    let (mut face, ink) = ui.button_face(row, touch, false);
    art::swatch(ui.canvas, face.cut_left(4 * art::TILE.x + GAP_X), coat);
    ui.label(face, &snake.name, Align::Left, ink);
    let chosen = ui.is_activated(touch).then_some(Command::Choose(seat));
    let spoken = language.format("snakes.remove-snake", &[("name", &snake.name)]);
    let remove = Button::new("–").spoken(&spoken).enabled(can_leave);
    chosen.or(ui.button(remove_button, remove).then_some(Command::Remove(snake.id)))
}
