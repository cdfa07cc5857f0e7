//! The window that copies a game, saves it, or makes a link to it.

use crate::engine::Position;
use crate::notation::{Format, Scoresheet};
use crate::platform::{Event, Request};
use crate::screens::dialogs::files::save_file;
use crate::screens::film::Filming;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::dates::dated_name;
use crate::session::Preferences;
use crate::workbench::{Button, Scroll, Ui};

const WIDTH: i32 = 448;
const HEIGHT: i32 = 164;
/// Each format with the key of its name and the ending of its files.
const FORMATS: [(Format, &str, &str); 4] = [
    (Format::Transcript, "share.transcript", "txt"),
    (Format::Pgn, "share.pgn", "pgn"),
    (Format::Ggf, "share.ggf", "ggf"),
    (Format::Sgf, "share.sgf", "sgf"),
];

pub struct Share {
    sheet: Scoresheet,
    /// Its place in [`FORMATS`].
    chosen: usize,
    scroll: Scroll,
}

pub enum Command {
    Save,
    Copy(Format),
    Film,
    Close,
}

impl Share {
    /// Offers PGN first, which keeps the names. But other programs take another start only as GGF.
    pub fn new(sheet: Scoresheet) -> Share {
        let first = if sheet.game.start() == Position::OTHELLO { Format::Pgn } else { Format::Ggf };
        let chosen = FORMATS.iter().position(|&(format, ..)| format == first).unwrap_or(0);
        Share { sheet, chosen, scroll: Scroll::default() }
    }
}

impl Screen for Share {
    type Command = Command;
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, _: &Preferences) -> Option<Command> {
        let language = ui.language;
        let window = ui.window(language.text("share.title"), WIDTH, HEIGHT);
        let mut rest = window.inside;
        let tabs: [_; FORMATS.len()] = std::array::from_fn(|index| {
            Button::new(language.text(FORMATS[index].1)).lit(index == self.chosen)
        });
        if let Some(index) = ui.button_row(ui.cut_row(&mut rest), &tabs) {
            (self.chosen, self.scroll) = (index, Scroll::default());
        }
        let (format, ..) = FORMATS[self.chosen];
        let text = format.write_unwrapped(&self.sheet);
        let row = ui.cut_last_row(&mut rest);
        ui.scrolled_text(rest, &mut self.scroll, text.trim_end());

        let [save, copy_text, link] =
            ["share.save", "share.copy", "share.link"].map(|key| language.text(key));
        let film = Button::new("GIF").spoken(language.text("film.title"));
        match ui.button_row(row, &[Button::primary(save), copy_text.into(), link.into(), film]) {
            Some(0) => Some(Command::Save),
            Some(3) => Some(Command::Film),
            Some(choice) => Some(Command::Copy(if choice == 1 { format } else { Format::Link })),
            None => window.is_closed.then_some(Command::Close),
        }
    }

    fn obey(&mut self, command: Command, _: &mut Preferences, shell: &mut Shell<Command>) {
        let (format, _, extension) = FORMATS[self.chosen];
        match command {
            Command::Save => {
                let name = dated_name(shell.now, "game", extension);
                return save_file(shell, &name, format.write(&self.sheet));
            }
            Command::Copy(format) => copy(shell, &self.sheet, format),
            Command::Film => shell.open(Filming::of_sheet(self.sheet.clone(), shell.language)),
            Command::Close => {}
        }
        shell.close();
    }

    fn receive(&mut self, event: &Event, _: &mut Preferences, shell: &mut Shell<Command>) -> bool {
        if matches!(event, Event::Written(_)) {
            shell.close();
        }
        false
    }
}

pub fn copy<C: 'static>(shell: &mut Shell<C>, sheet: &Scoresheet, format: Format) {
    let text = format.write(sheet);
    shell.request(match format {
        Format::Link => Request::CopyLink(text),
        _ => Request::Copy(text.trim_end().to_owned()),
    });
}
