//! The window that asks for the seed of a battle to see again.

use crate::screens::frame::dialog::{Dialog, Reply};
use crate::workbench::{Button, GAP_Y, LINE_HEIGHT, TextField, Ui};

const WIDTH: i32 = 320;
const TEXT_HEIGHT: i32 = 3 * LINE_HEIGHT + GAP_Y;
const MOST_DIGITS: usize = u64::MAX.ilog10() as usize + 1;

pub struct Replay(TextField);

impl Replay {
    pub fn new(last_seed: Option<u64>) -> Replay {
        let digits = last_seed.map(|seed| seed.to_string()).unwrap_or_default();
        Replay(TextField::new(&digits, MOST_DIGITS))
    }
}

impl Dialog for Replay {
    type Answer = u64;

    fn show(&mut self, ui: &mut Ui) -> Reply<u64> {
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
        Reply::after(ui.accept_or_cancel(window, row, start, is_entered), || seed)
    }
}
