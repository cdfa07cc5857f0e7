//! The window that says which snakes take the seats.

use super::art::{self, Coat};
use super::picker::Picker;
use crate::screens::screen::{Kind, ReplyTo, Screen, Shell};
use crate::session::Clubhouse;
use crate::snakes::{MAX_SEATS, SEATS, Snake};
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
    Seat(usize, String),
    Remove(usize),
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
    type Uses<'a> = Clubhouse<'a>;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, house: &Clubhouse) -> Option<Command> {
        let language = ui.language;
        let height = (MAX_SEATS as i32 + 1) * (ui.row_height() + GAP_Y) + GAP_Y;
        let mut window = ui.window(language.text(self.title), WIDTH, height);
        let fighters = house.visit.fighters(&house.records.club());
        let mut command = window.is_closed.then_some(Command::Close);
        for seat in 0..MAX_SEATS.min(fighters.len() + 1) {
            let row = ui.cut_row(&mut window.inside);
            command = command.or(match fighters.get(seat) {
                Some(snake) => seat_row(ui, row, seat, snake, fighters.len() > *SEATS.start()),
                None => ui
                    .button(row, language.text("snakes.add-snake"))
                    .then_some(Command::Choose(seat)),
            });
        }
        let row = ui.cut_last_row(&mut window.inside);
        let confirm = Button::primary(language.text(self.confirm));
        command.or(ui.lone_button(row, confirm).then_some(Command::Confirm))
    }

    fn obey(&mut self, command: Command, house: &mut Clubhouse, shell: &mut Shell<Command>) {
        let club = house.records.club();
        match command {
            Command::Choose(seat) => {
                let is_free = seat == house.visit.fighters(&club).len();
                let title = if is_free { "snakes.add-snake" } else { "snakes.snake" };
                shell.ask(Picker::new(title, house), move |snake| Command::Seat(seat, snake.name));
            }
            Command::Seat(seat, name) => {
                house.visit.change_lineup(&club, |lineup| match lineup.get_mut(seat) {
                    Some(seated) => *seated = name,
                    None => lineup.push(name),
                })
            }
            Command::Remove(seat) => house.visit.change_lineup(&club, |it| _ = it.remove(seat)),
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
    seat: usize,
    snake: &Snake,
    can_leave: bool,
) -> Option<Command> {
    let language = ui.language;
    let remove_button = row.cut_right(2 * row.height);
    row.cut_right(GAP_X);
    let label = language.format("snakes.seat", &[("number", &(seat + 1)), ("name", &snake.name)]);
    let touch = ui.gadget(row, &label);
    let (mut face, ink) = ui.button_face(row, touch, false);
    art::swatch(ui.canvas, face.cut_left(4 * art::TILE.x + GAP_X), Coat::of(snake, seat));
    ui.label(face, &snake.name, Align::Left, ink);
    let chosen = ui.is_activated(touch).then_some(Command::Choose(seat));
    let spoken = language.format("snakes.remove-snake", &[("name", &snake.name)]);
    let remove = Button::new("–").spoken(&spoken).enabled(can_leave);
    chosen.or(ui.button(remove_button, remove).then_some(Command::Remove(seat)))
}
