//! The notice that the browser may erase the saves, with a backup at hand.

use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::RecordsCommand;
use crate::session::RecordsContext;
use crate::store::Notice;
use crate::workbench::Ui;

pub struct Erasure;

pub enum Command {
    Backup,
    Close,
}

impl Screen for Erasure {
    type Command = Command;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Window;
    const IS_LATE: bool = false;

    fn show(&mut self, ui: &mut Ui, _: &RecordsContext) -> Option<Command> {
        let language = ui.language;
        Question::new(language.text("saves.keep-safe"), Notice::MayBeErased.text(language))
            .answer(language.text("backup.offer"), Command::Backup)
            .way_out(language.text("workbench.ok"))
            .command(ui, Command::Close)
    }

    fn obey(&mut self, command: Command, _: &mut RecordsContext, shell: &mut Shell<Command>) {
        match command {
            Command::Backup => shell.change_records(RecordsCommand::ExportBackup),
            Command::Close => shell.close(),
        }
    }
}
