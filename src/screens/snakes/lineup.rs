//! The window that says which snakes take the seats.

use super::art::{self, Coat};
use super::{Visit, picker};
use crate::screens::{Desk, Screen};
use crate::snakes::{Club, MAX_SEATS, SEATS, Snake};
use crate::workbench::{Align, Button, GAP_X, GAP_Y, Rect, Ui};

const WIDTH: i32 = 320;

struct Lineup {
    title: &'static str,
    confirm: &'static str,
    action: fn(&mut Desk),
}

/// Lets the player change the line-up, and acts when the button `confirm` is worked.
pub fn open(desk: &mut Desk, [title, confirm]: [&'static str; 2], action: fn(&mut Desk)) {
    desk.open(Lineup { title, confirm, action });
}

impl Visit {
    /// The chosen snakes that still exist or, if those are too few, the favourite and the residents
    /// of the lowest arena.
    pub(super) fn fighters(&self, club: &Club) -> Vec<Snake> {
        let chosen: Vec<_> =
            self.lineup.iter().filter_map(|name| club.find(name)).cloned().collect();
        if SEATS.contains(&chosen.len()) {
            return chosen;
        }
        let residents = club.ladder.residents(0).iter().filter_map(|name| club.find(name));
        let favourite = self.favourite(club);
        [favourite].into_iter().chain(residents.filter(|&it| it != favourite)).cloned().collect()
    }
}

/// Changes the line-up, which takes back any bet on it.
fn change(desk: &mut Desk, change: impl FnOnce(&mut Vec<String>)) {
    let fighters = desk.snakes.fighters(&desk.records.club());
    desk.snakes.lineup = fighters.into_iter().map(|snake| snake.name).collect();
    desk.snakes.bet = None;
    change(&mut desk.snakes.lineup);
}

impl Screen for Lineup {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let height = (MAX_SEATS as i32 + 1) * (ui.row_height() + GAP_Y) + GAP_Y;
        let mut window = ui.window(language.text(self.title), WIDTH, height);
        let fighters = desk.snakes.fighters(&desk.records.club());
        for seat in 0..MAX_SEATS.min(fighters.len() + 1) {
            let row = ui.cut_row(&mut window.inside);
            match fighters.get(seat) {
                Some(snake) => {
                    seat_row(ui, desk, row, seat, snake, fighters.len() > *SEATS.start())
                }
                None if ui.button(row, language.text("snakes.add-snake")) => {
                    picker::pick(desk, "snakes.add-snake", |desk, snake| {
                        change(desk, |lineup| lineup.push(snake.name));
                    });
                }
                None => {}
            }
        }
        let row = ui.cut_last_row(&mut window.inside);
        if ui.lone_button(row, Button::primary(language.text(self.confirm))) {
            desk.close();
            (self.action)(desk);
        } else if window.is_closed {
            desk.close();
        }
    }
}

fn seat_row(
    ui: &mut Ui,
    desk: &mut Desk,
    mut row: Rect,
    seat: usize,
    snake: &Snake,
    can_leave: bool,
) {
    let language = ui.language;
    let remove_button = row.cut_right(2 * row.height);
    row.cut_right(GAP_X);
    let label = language.format("snakes.seat", &[("number", &(seat + 1)), ("name", &snake.name)]);
    let touch = ui.gadget(row, &label);
    let (mut face, ink) = ui.button_face(row, touch, false);
    art::swatch(ui.canvas, face.cut_left(4 * art::TILE.x + GAP_X), Coat::of(snake, seat));
    ui.label(face, &snake.name, Align::Left, ink);
    if ui.is_activated(touch) {
        picker::pick(desk, "snakes.snake", move |desk, snake| {
            change(desk, |lineup| {
                lineup.iter_mut().skip(seat).take(1).for_each(|it| it.clone_from(&snake.name))
            });
        });
    }
    let spoken = language.format("snakes.remove-snake", &[("name", &snake.name)]);
    if ui.button(remove_button, Button::new("–").spoken(&spoken).enabled(can_leave)) {
        change(desk, |lineup| _ = lineup.remove(seat));
    }
}
