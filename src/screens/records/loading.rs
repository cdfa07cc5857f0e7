//! The window that waits while the machine reads files of games.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::notation::{ParsedGames, Progress};
use crate::platform::{Event, File, Request, Ticket};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{OpenedGames, Preferences, RecordsCommand};
use crate::workbench::{Align, Button, GAP_Y, LINE_HEIGHT, Ui};

const WIDTH: i32 = 336;
const BAR_HEIGHT: i32 = 10;
/// Most files are read within so many seconds, and a window would only flicker.
const UNSEEN: f64 = 0.25;

type Presenter = fn(&mut Shell<()>, Arc<ParsedGames>);

/// Its one command is to give up.
pub struct Loading {
    ticket: Ticket,
    progress: Progress,
    /// With one, the games stay in the library and it shows them. Without, the screens below may
    /// have a use for them.
    present: Option<Presenter>,
    /// On the steady clock, until then.
    appears_at: Option<f64>,
}

pub fn read<C: 'static>(shell: &mut Shell<C>, files: Vec<File>, present: Option<Presenter>) {
    static TICKETS: AtomicU32 = AtomicU32::new(0);
    let ticket = Ticket(TICKETS.fetch_add(1, Ordering::Relaxed));
    let file = files.first().map(|file| file.name.clone()).unwrap_or_default();
    let (progress, appears_at) =
        (Progress { file, ..Progress::default() }, shell.now.seconds + UNSEEN);
    shell.request(Request::ReadGames(ticket, files));
    shell.open(Loading { ticket, progress, present, appears_at: Some(appears_at) });
}

impl Screen for Loading {
    type Command = ();
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;
    const IS_LATE: bool = false;

    fn update(&mut self, _: &mut Preferences, shell: &mut Shell<()>) {
        if self.appears_at.take_if(|&mut at| at <= shell.now.seconds).is_some() {
            shell.announce(shell.language.text("read.loading"));
        }
        self.appears_at.into_iter().for_each(|at| shell.wake_at(at));
    }

    fn receive(&mut self, event: &Event, _: &mut Preferences, shell: &mut Shell<()>) -> bool {
        match event {
            Event::Reading(ticket, progress) if *ticket == self.ticket => {
                self.progress = progress.clone()
            }
            Event::GamesRead(ticket, games) if *ticket == self.ticket => {
                shell.close();
                if let Some(present) = self.present {
                    shell.change_records(RecordsCommand::KeepGames(OpenedGames(Arc::clone(games))));
                    present(shell, Arc::clone(games));
                }
                return self.present.is_some();
            }
            Event::NoReader(ticket) if *ticket == self.ticket => {
                shell.close();
                shell.tell(shell.language.text("read.no-reader"));
            }
            _ => return false,
        }
        true
    }

    fn obey(&mut self, (): (), _: &mut Preferences, shell: &mut Shell<()>) {
        shell.request(Request::StopReading(self.ticket));
        shell.close();
    }

    fn show(&mut self, ui: &mut Ui, _: &Preferences) -> Option<()> {
        if self.appears_at.is_some() {
            return None;
        }
        let (language, Progress { file, games, percent }) = (ui.language, &self.progress);
        let line = LINE_HEIGHT + 2 * GAP_Y;
        let height = 2 * line + BAR_HEIGHT + GAP_Y + ui.row_height();
        let window = ui.window(language.text("read.loading"), WIDTH, height);
        let mut rest = window.inside;
        let row = ui.cut_last_row(&mut rest);
        ui.label(rest.cut_top(line), file, Align::Left, ui.theme.text);
        ui.progress_bar(rest.cut_top(BAR_HEIGHT), f32::from(*percent) / 100.0);
        let count = language.format("history.count", &[("count", games)]);
        let percent = language.format("read.percent", &[("share", percent)]);
        ui.label(rest, &count, Align::Left, ui.theme.faint);
        ui.label(rest, &percent, Align::Right, ui.theme.faint);
        let cancel = Button::primary(language.text("workbench.cancel"));
        (ui.lone_button(row, cancel) || window.is_closed).then_some(())
    }
}
