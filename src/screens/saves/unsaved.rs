//! The window that says why something is unsaved, and leads to room or a backup.

use crate::platform::Request;
use crate::records::Notice;
use crate::screens::question::Question;
use crate::screens::records::{Catalogue, export_backup};
use crate::screens::screen::{Kind, Screen, Shell};
use crate::session::{Archive, Event};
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
    type Uses<'a> = Archive<'a>;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, archive: &Archive) -> Option<Command> {
        let (language, trouble) = (ui.language, archive.records.trouble()?);
        let outlook = language.text(match self {
            Unsaved::OnQuitting => "saves.lost-on-quitting",
            Unsaved::WhilePlaying if ui.target.is_for_finger() => "saves.about-sign",
            Unsaved::WhilePlaying => "saves.about-sign-and-key",
        });
        let text = format!("{}\n\n{outlook}", trouble.text(language));
        let mut question = Question::new(language.text("saves.sign"), text);
        if *trouble == Notice::Full {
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

    fn obey(&mut self, command: Command, archive: &mut Archive, shell: &mut Shell<Command>) {
        match command {
            Command::MakeRoom => {
                shell.close();
                shell.open(Catalogue::for_making_room(shell.language));
            }
            Command::Backup => export_backup(archive.records, shell),
            Command::Quit => shell.request(Request::Quit),
            Command::Close => shell.close(),
        }
    }

    fn update(&mut self, archive: &mut Archive, shell: &mut Shell<Command>) {
        if !archive.records.has_unsaved() {
            shell.close();
        }
    }

    /// Each of these opens the window anew.
    fn hear(&mut self, event: Event, _: &mut Archive, shell: &mut Shell<Command>) {
        if matches!(event, Event::StillUnsaved | Event::QuitHeldUp) {
            shell.close();
        }
    }
}
