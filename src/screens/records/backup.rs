//! Backups: exporting one, the questions before an import, and the report after it.

use super::backup_report::Report;
use crate::records::{PlayerId, UncertainPlayer};
use crate::screens::dialogs::files::save_file;
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::dates::dated_name;
use crate::session::RecordsContext;
use crate::store::{ImportPlan, Store, Unreadable};
use crate::workbench::{CHAR_WIDTH, Ui, shortened};

/// As much of a name as a button has room for beside its other words.
const NAME_WIDTH: i32 = 24 * CHAR_WIDTH;

pub fn export_backup<C: 'static>(store: &mut Store, shell: &mut Shell<C>) {
    save_file(shell, &dated_name(shell.now, "backup", "ron"), store.backup());
}

/// Returns whether it was a backup at all.
pub fn import_backup<C: 'static>(
    context: &mut RecordsContext,
    shell: &mut Shell<C>,
    name: &str,
    bytes: &[u8],
) -> bool {
    let language = shell.language;
    let refusal = |key| format!("{name}\n{}", language.text(key));
    match context.store.plan_import(bytes) {
        Err(Unreadable::Foreign) => return false,
        Err(Unreadable::Damaged) => shell.tell(refusal("backup.damaged")),
        Err(Unreadable::Newer) => shell.tell(refusal("backup.newer")),
        Ok(plan) if plan.doubts().is_empty() => {
            shell.open(Report::new(name, context.store.import(plan, &[])))
        }
        Ok(plan) => shell.open(Asking { name: name.into(), plan: Some(plan), answers: Vec::new() }),
    }
    true
}

/// Asks who each doubtful player is. Nothing is imported before the last answer.
struct Asking {
    name: String,
    plan: Option<ImportPlan>,
    answers: Vec<Option<PlayerId>>,
}

enum Command {
    /// `None` for someone else.
    Answer(Option<PlayerId>),
    Cancel,
}

impl Screen for Asking {
    type Command = Command;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, context: &RecordsContext) -> Option<Command> {
        let (language, doubts) = (ui.language, self.plan.as_ref()?.doubts());
        let UncertainPlayer { name, games, candidates, .. } = doubts.get(self.answers.len())?;
        let place = [("number", &(self.answers.len() + 1) as _), ("count", &doubts.len() as _)];
        let key = if doubts.len() == 1 { "backup.who-title" } else { "backup.who-title-of-many" };
        let title = language.format(key, &place);
        let text = language.format("backup.who", &[("name", name), ("games", games)]);
        let mut question = Question::new(title, text);
        for &candidate in candidates {
            let ours = shortened(context.store.player_name(candidate, language), NAME_WIDTH);
            let label = language.format("backup.same-player", &[("name", &ours)]);
            question = question.answer(label, Command::Answer(Some(candidate))).next_row();
        }
        question
            .answer(language.text("backup.other-player"), Command::Answer(None))
            .way_out(language.text("workbench.cancel"))
            .command(ui, Command::Cancel)
    }

    fn obey(&mut self, command: Command, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        shell.close();
        let (Command::Answer(answer), Some(plan)) = (command, self.plan.take()) else {
            return shell.mention(shell.language.text("backup.cancelled"));
        };
        let (name, mut answers) = (self.name.clone(), self.answers.clone());
        answers.push(answer);
        // Each question is a new window, which a screen reader reads out and a double click misses.
        match answers.len() < plan.doubts().len() {
            true => shell.open(Asking { name, plan: Some(plan), answers }),
            false => shell.open(Report::new(&name, context.store.import(plan, &answers))),
        }
    }
}
