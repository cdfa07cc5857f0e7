//! The question before games are deleted, with a backup at hand.

use crate::records::GameId;
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::session::RecordsCommand;
use crate::session::{Event, RecordsContext, RecordsEvent};
use crate::store::Notice;
use crate::workbench::Ui;

pub struct Deleting {
    pub games: Vec<GameId>,
    /// Names the game, if there is just one.
    pub description: Option<String>,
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
        let text = match &self.description {
            Some(game) => format!("{game}\n\n{}", language.text("deleting.question-one")),
            None => language.format("deleting.question", &[("count", &count)]),
        };
        Question::new(language.text("deleting.title"), text)
            .answer(language.text("deleting.backup-first"), Command::Backup)
            .next_row()
            .answer(language.text("deleting.yes"), Command::Delete)
            .way_out(language.text("workbench.cancel"))
            .command(ui, Command::Cancel)
    }

    fn obey(&mut self, command: Command, _: &mut RecordsContext, shell: &mut Shell<Command>) {
        match command {
            Command::Backup => shell.change_records(RecordsCommand::ExportBackup),
            Command::Delete => {
                shell.change_records(RecordsCommand::DeleteGames(self.games.clone()))
            }
            Command::Cancel => shell.close(),
        }
    }

    fn hear(&mut self, event: Event, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        let Event::Records(RecordsEvent::GamesDeleted(count)) = event else { return };
        self.reply_to.send(());
        shell.close();
        // The store gives notice of a refusal.
        let (Some(count), language) = (count, shell.language) else { return };
        shell.mention(match context.store.trouble() {
            None => language.format("deleting.done", &[("count", &count)]),
            Some(Notice::Full) => language.text("deleting.not-enough").to_owned(),
            Some(_) => language.text("saves.sign-spoken").to_owned(),
        });
    }
}
