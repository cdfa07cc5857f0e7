//! The window that copies a game, saves it, or makes a link to it.

use super::{dated_name, save_file};
use crate::notation::{Format, Scoresheet};
use crate::platform::{Event, Request};
use crate::screens::{Desk, Screen};
use crate::workbench::{Button, Scroll, Ui};

const WIDTH: i32 = 448;
const HEIGHT: i32 = 164;
/// Each format with the key of its name and the ending of its files.
const FORMATS: [(Format, &str, &str); 3] = [
    (Format::Transcript, "share.transcript", "txt"),
    (Format::Pgn, "share.pgn", "pgn"),
    (Format::Ggf, "share.ggf", "ggf"),
];

pub struct Share {
    sheet: Scoresheet,
    /// Its place in [`FORMATS`].
    chosen: usize,
    scroll: Scroll,
}

impl Share {
    /// Offers PGN first, which keeps the names.
    pub fn open(desk: &mut Desk, sheet: Scoresheet) {
        desk.open(Share { sheet, chosen: 1, scroll: Scroll::default() });
    }
}

impl Screen for Share {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let window = ui.window(language.text("share.title"), WIDTH, HEIGHT);
        let mut rest = window.inside;
        let tabs: [_; FORMATS.len()] = std::array::from_fn(|index| {
            Button::new(language.text(FORMATS[index].1)).lit(index == self.chosen)
        });
        if let Some(index) = ui.button_row(ui.cut_row(&mut rest), &tabs) {
            (self.chosen, self.scroll) = (index, Scroll::default());
        }
        let (format, _, extension) = FORMATS[self.chosen];
        let text = format.write(&self.sheet);
        let row = ui.cut_last_row(&mut rest);
        ui.scrolled_text(rest, &mut self.scroll, text.trim_end());

        let [save, copy_text, link] =
            ["share.save", "share.copy", "share.link"].map(|key| language.text(key));
        match ui.button_row(row, &[Button::primary(save), copy_text.into(), link.into()]) {
            Some(0) => save_file(desk, &dated_name(desk, "game", extension), text),
            Some(choice) => {
                copy(desk, &self.sheet, if choice == 1 { format } else { Format::Link });
                desk.close();
            }
            None if window.is_closed => desk.close(),
            None => {}
        }
    }

    fn hear(&mut self, event: &Event, desk: &mut Desk) -> bool {
        if matches!(event, Event::Written(_)) {
            desk.close();
        }
        false
    }
}

pub fn copy(desk: &mut Desk, sheet: &Scoresheet, format: Format) {
    let text = format.write(sheet);
    let (request, key) = match format {
        Format::Link => (Request::CopyLink(text), "share.link-copied"),
        _ => (Request::Copy(text.trim_end().to_owned()), "share.copied"),
    };
    desk.request(request);
    desk.mention(desk.language().text(key));
}
