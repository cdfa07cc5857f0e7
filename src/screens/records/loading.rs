//! The window that reads files of games, a part between every two pictures.

use std::rc::Rc;

use super::found;
use crate::notation::Import;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{OpenedGames, RecordsCommand, RecordsContext};
use crate::workbench::{Align, Button, GAP_Y, LINE_HEIGHT, Ui};

const WIDTH: i32 = 336;
const BAR_HEIGHT: i32 = 10;
/// A quarter of a megabyte at most, so that a small file is read before this is first shown.
const STEPS_A_FRAME: usize = 64;

/// Its one command is to give up.
pub struct Loading {
    import: Import,
    /// Files stay in the library. What was pasted or linked does not.
    is_kept: bool,
}

impl Loading {
    /// Takes each file's name and bytes.
    pub fn new(files: Vec<(String, Vec<u8>)>, is_kept: bool) -> Loading {
        Loading { import: Import::new(files), is_kept }
    }
}

impl Screen for Loading {
    type Command = ();
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Window;

    fn update(&mut self, _: &mut RecordsContext, shell: &mut Shell<()>) {
        if (0..STEPS_A_FRAME).all(|_| self.import.step()) {
            return shell.animate();
        }
        shell.close();
        let games = Rc::new(std::mem::take(&mut self.import).into_collection());
        if self.is_kept {
            shell.change_records(RecordsCommand::KeepGames(OpenedGames(Rc::clone(&games))));
        }
        found::present(shell, games);
    }

    fn obey(&mut self, (): (), _: &mut RecordsContext, shell: &mut Shell<()>) {
        shell.close();
    }

    fn show(&mut self, ui: &mut Ui, _: &RecordsContext) -> Option<()> {
        let (language, games) = (ui.language, self.import.collection());
        let line = LINE_HEIGHT + 2 * GAP_Y;
        let height = 2 * line + BAR_HEIGHT + GAP_Y + ui.row_height();
        let window = ui.window(language.text("read.loading"), WIDTH, height);
        let mut rest = window.inside;
        let row = ui.cut_last_row(&mut rest);
        let file = games.files().last().map_or("", String::as_str);
        ui.label(rest.cut_top(line), file, Align::Left, ui.theme.text);
        ui.progress_bar(rest.cut_top(BAR_HEIGHT), self.import.progress());
        let count = language.format("history.count", &[("count", &games.len())]);
        let percent = (self.import.progress() * 100.0) as u8;
        let percent = language.format("read.percent", &[("share", &percent)]);
        ui.label(rest, &count, Align::Left, ui.theme.faint);
        ui.label(rest, &percent, Align::Right, ui.theme.faint);
        let cancel = Button::primary(language.text("workbench.cancel"));
        (ui.lone_button(row, cancel) || window.is_closed).then_some(())
    }
}
