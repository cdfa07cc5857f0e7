//! The question before games are deleted, with a backup at hand.

use super::backup::export_backup;
use crate::records::GameId;
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::session::RecordsContext;
use crate::store::Notice;
use crate::workbench::Ui;

pub struct Deleting {
    pub games: Vec<GameId>,
    /// Hears when they are gone.
    pub reply_to: ReplyTo<()>,
}

pub enum Command {
    Backup,
    Delete,
    Cancel,
}

impl Screen for Deleting {
    type Command = Command;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, _: &RecordsContext) -> Option<Command> {
        let (language, count) = (ui.language, self.games.len());
        let key = if count == 1 { "deleting.question-one" } else { "deleting.question" };
        Question::new(language.text("deleting.title"), language.format(key, &[("count", &count)]))
            .answer(language.text("deleting.backup-first"), Command::Backup)
            .next_row()
            .answer(language.text("deleting.yes"), Command::Delete)
            .way_out(language.text("workbench.cancel"))
            .command(ui, Command::Cancel)
    }

    fn obey(&mut self, command: Command, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        let language = shell.language;
        match command {
            Command::Backup => return export_backup(context.store, shell),
            Command::Cancel => return shell.close(),
            Command::Delete => context.store.delete_games(&self.games),
        }
        shell.mention(match context.store.trouble() {
            None => language.format("deleting.done", &[("count", &self.games.len())]),
            Some(Notice::Full) => language.text("deleting.not-enough").to_owned(),
            Some(_) => language.text("saves.sign-spoken").to_owned(),
        });
        self.reply_to.send(());
        shell.close();
    }
}
