//! Text that the clipboard did not take: to select on a page, and to save as a file anywhere.

use super::files::save_file;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::dates::dated_name;
use crate::session::Preferences;
use crate::workbench::{Button, GAP_Y, Scroll, Ui, text_height};

const WIDTH: i32 = 448;
const TEXT_HEIGHT: i32 = 84;

pub struct Uncopied {
    text: String,
    scroll: Scroll,
}

pub enum Command {
    Save,
    Close,
}

impl Uncopied {
    pub fn new(text: String) -> Uncopied {
        Uncopied { text, scroll: Scroll::default() }
    }
}

impl Screen for Uncopied {
    type Command = Command;
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;
    const IS_LATE: bool = false;

    fn show(&mut self, ui: &mut Ui, preferences: &Preferences) -> Option<Command> {
        let language = ui.language;
        let advice = if preferences.is_browser { "uncopied.select" } else { "uncopied.save" };
        let advice = language.text(advice);
        let advice_height = text_height(advice, ui.window_width(WIDTH)) + GAP_Y;
        let height = advice_height + TEXT_HEIGHT + GAP_Y + ui.row_height();
        let window = ui.window(language.text("uncopied.title"), WIDTH, height);
        let mut rest = window.inside;
        ui.paragraph(rest.cut_top(advice_height), advice, ui.theme.text);
        let row = ui.cut_last_row(&mut rest);
        ui.selectable_text(rest, &mut self.scroll, &self.text);
        let [save, ok] = ["share.save", "workbench.ok"].map(|key| language.text(key));
        match ui.button_row(row, &[Button::new(save), Button::primary(ok)]) {
            Some(0) => Some(Command::Save),
            worked => (worked.is_some() || window.is_closed).then_some(Command::Close),
        }
    }

    fn obey(&mut self, command: Command, _: &mut Preferences, shell: &mut Shell<Command>) {
        match command {
            Command::Save => {
                save_file(shell, &dated_name(shell.now, "text", "txt"), format!("{}\n", self.text))
            }
            Command::Close => shell.close(),
        }
    }
}
