//! The window that says why something is unsaved, and leads to room or a backup.

use crate::platform::Request;
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::records::History;
use crate::session::RecordsCommand;
use crate::session::{Event, RecordsContext};
use crate::store::Notice;
use crate::workbench::Ui;

#[derive(Clone, Copy)]
pub enum Unsaved {
    WhilePlaying,
    OnQuitting,
}

pub enum Command {
    MakeRoom,
    Backup,
    Quit,
    Close,
}

impl Screen for Unsaved {
    type Command = Command;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Window;
    const IS_LATE: bool = false;

    fn show(&mut self, ui: &mut Ui, context: &RecordsContext) -> Option<Command> {
        let (language, trouble) = (ui.language, context.store.trouble()?);
        let outlook = language.text(match self {
            Unsaved::OnQuitting => "saves.lost-on-quitting",
            Unsaved::WhilePlaying if ui.target.is_for_finger() => "saves.about-sign",
            Unsaved::WhilePlaying => "saves.about-sign-and-key",
        });
        let text = format!("{}\n\n{outlook}", trouble.text(language));
        let mut question = Question::new(language.text("saves.sign"), text);
        if trouble == Notice::Full {
            question = question.answer(language.text("saves.make-room"), Command::MakeRoom);
        }
        question = question.answer(language.text("backup.offer"), Command::Backup).next_row();
        question = match self {
            Unsaved::WhilePlaying => question.way_out(language.text("workbench.ok")),
            Unsaved::OnQuitting => question
                .answer(language.text("saves.quit-anyway"), Command::Quit)
                .way_out(language.text("workbench.cancel")),
        };
        question.command(ui, Command::Close)
    }

    fn obey(&mut self, command: Command, _: &mut RecordsContext, shell: &mut Shell<Command>) {
        match command {
            Command::MakeRoom => {
                shell.close();
                shell.open(History::for_making_room(shell.language));
            }
            Command::Backup => shell.change_records(RecordsCommand::ExportBackup),
            Command::Quit => shell.request(Request::Quit),
            Command::Close => shell.close(),
        }
    }

    fn update(&mut self, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        if !context.store.has_unsaved() {
            shell.close();
        }
    }

    /// Each of these opens the window anew.
    fn hear(&mut self, event: Event, _: &mut RecordsContext, shell: &mut Shell<Command>) {
        if matches!(event, Event::StillUnsaved | Event::QuitHeldUp) {
            shell.close();
        }
    }
}
