//! The window that reads files of games, a part between every two pictures.

use super::found;
use crate::notation::Import;
use crate::screens::screen::{Kind, Screen, Shell};
use crate::session::Preferences;
use crate::workbench::{Align, Button, GAP_Y, LINE_HEIGHT, Ui};

const WIDTH: i32 = 336;
const BAR_HEIGHT: i32 = 10;
/// A quarter of a megabyte at most, so that a small file is read before this is first shown.
const STEPS_A_FRAME: usize = 64;

/// Its one command is to give up.
pub struct Loading(Import);

impl Loading {
    /// Takes each file's name and bytes.
    pub fn new(files: Vec<(String, Vec<u8>)>) -> Loading {
        Loading(Import::new(files))
    }
}

impl Screen for Loading {
    type Command = ();
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;

    fn update(&mut self, _: &mut Preferences, shell: &mut Shell<()>) {
        if (0..STEPS_A_FRAME).all(|_| self.0.step()) {
            return shell.animate();
        }
        shell.close();
        found::present(shell, std::mem::take(&mut self.0).into_collection());
    }

    fn obey(&mut self, (): (), _: &mut Preferences, shell: &mut Shell<()>) {
        shell.close();
    }

    fn show(&mut self, ui: &mut Ui, _: &Preferences) -> Option<()> {
        let (language, games) = (ui.language, self.0.collection());
        let line = LINE_HEIGHT + 2 * GAP_Y;
        let height = 2 * line + BAR_HEIGHT + GAP_Y + ui.row_height();
        let window = ui.window(language.text("read.loading"), WIDTH, height);
        let mut rest = window.inside;
        let row = ui.cut_last_row(&mut rest);
        let file = games.files().last().map_or("", String::as_str);
        ui.label(rest.cut_top(line), file, Align::Left, ui.theme.text);
        ui.progress_bar(rest.cut_top(BAR_HEIGHT), self.0.progress());
        let count = language.format("history.count", &[("count", &games.len())]);
        let percent = (self.0.progress() * 100.0) as u8;
        let percent = language.format("read.percent", &[("share", &percent)]);
        ui.label(rest, &count, Align::Left, ui.theme.faint);
        ui.label(rest, &percent, Align::Right, ui.theme.faint);
        let cancel = Button::primary(language.text("workbench.cancel"));
        (ui.lone_button(row, cancel) || window.is_closed).then_some(())
    }
}
