//! The window that asks for the seed of a battle to see again.

use crate::screens::{Desk, Screen};
use crate::workbench::{Answer, Button, GAP_Y, LINE_HEIGHT, TextField, Ui};

const WIDTH: i32 = 320;
const TEXT_HEIGHT: i32 = 3 * LINE_HEIGHT + GAP_Y;
const MOST_DIGITS: usize = u64::MAX.ilog10() as usize + 1;

struct Replay(TextField);

pub fn open(desk: &mut Desk, last_seed: Option<u64>) {
    let digits = last_seed.map(|seed| seed.to_string()).unwrap_or_default();
    desk.open(Replay(TextField::new(&digits, MOST_DIGITS)));
}

impl Screen for Replay {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let height = TEXT_HEIGHT + 2 * (ui.row_height() + GAP_Y);
        let mut window = ui.window(language.text("snakes.replay"), WIDTH, height);
        let rows = &mut window.inside;
        let typed = self.0.text();
        let seed = typed.trim().parse().ok();
        let (key, colour) = match seed.is_some() || typed.is_empty() {
            true => ("snakes.about-seed", ui.theme.text),
            false => ("snakes.bad-seed", ui.theme.accent),
        };
        ui.paragraph(rows.cut_top(TEXT_HEIGHT), language.text(key), colour);
        let is_entered = ui.text_field(ui.cut_row(rows), language.text("snakes.seed"), &mut self.0);
        let start = Button::primary(language.text("snakes.start")).enabled(seed.is_some());
        let row = ui.cut_last_row(rows);
        if let Some(answer) = ui.accept_or_cancel(window, row, start, is_entered) {
            desk.snakes.replay = seed.filter(|_| answer == Answer::Accepted);
            desk.close();
        }
    }
}
