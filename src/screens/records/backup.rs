//! Backups: saving one, the questions before an import, and the report after it.

use super::backup_report::Report;
use crate::records::UncertainPlayer;
use crate::screens::dialogs::files::save_file;
use crate::screens::dialogs::question::Question;
use crate::screens::frame::dialog::{Dialog, Reply};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::dates::dated_name;
use crate::session::{Preferences, RecordsCommand, RecordsEvent};
use crate::store::{ImportAnswer, ImportQuestion, Store, Unreadable};
use crate::text::Language;
use crate::workbench::{CHAR_WIDTH, Ui, shortened};

/// As much of a name as a button has room for beside its other words.
const NAME_WIDTH: i32 = 24 * CHAR_WIDTH;

pub fn hear_of_backup<C: 'static>(event: RecordsEvent, store: &Store, shell: &mut Shell<C>) {
    let language = shell.language;
    match event {
        RecordsEvent::BackupMade(text) => {
            save_file(shell, &dated_name(shell.now, "backup", "ron"), text.to_string())
        }
        RecordsEvent::BackupRefused(name, cause) => {
            let key = if cause == Unreadable::Newer { "backup.newer" } else { "backup.damaged" };
            shell.tell(format!("{name}\n{}", language.text(key)))
        }
        // Each question is a new window, which a screen reader reads out and a double click misses.
        RecordsEvent::ImportAsks(about, number, count) => {
            let title = language.text(match about {
                ImportQuestion::Player(_) => "backup.who-title",
                ImportQuestion::Settings | ImportQuestion::League(..) => "backup.which-title",
            });
            let values = [("title", &title as _), ("number", &number as _), ("count", &count as _)];
            let title =
                if count == 1 { title.into() } else { language.format("backup.of-many", &values) };
            let question = question(&about, title, store, language);
            shell.open(Asking(question.way_out(language.text("workbench.cancel"))))
        }
        RecordsEvent::ImportWaits => shell.tell(language.text("loading.backup")),
        RecordsEvent::Imported(name, imported) => shell.open(Report::new(&name, *imported)),
        _ => {}
    }
}

fn question(
    about: &ImportQuestion,
    title: String,
    store: &Store,
    language: Language,
) -> Question<ImportAnswer> {
    let text = match about {
        ImportQuestion::Player(UncertainPlayer { name, games, candidates, .. }) => {
            let text = language.format("backup.who", &[("name", name), ("games", games)]);
            let mut question = Question::new(title, text);
            for &candidate in candidates {
                let ours = shortened(store.player_name(candidate, language), NAME_WIDTH);
                let label = language.format("backup.same-player", &[("name", &ours)]);
                question = question.answer(label, ImportAnswer::SamePlayer(candidate)).next_row();
            }
            return question.answer(language.text("backup.other-player"), ImportAnswer::No);
        }
        ImportQuestion::Settings => language.text("backup.which-settings").to_owned(),
        ImportQuestion::League(here, there) => {
            language.format("backup.which-league", &[("here", here), ("there", there)])
        }
    };
    Question::new(title, text)
        .answer(language.text("backup.take-theirs"), ImportAnswer::TakeTheBackups)
        .next_row()
        .answer(language.text("backup.keep-mine"), ImportAnswer::No)
}

/// Its command is `None` if the import is given up.
struct Asking(Question<ImportAnswer>);

impl Screen for Asking {
    type Command = Option<ImportAnswer>;
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, _: &Preferences) -> Option<Self::Command> {
        match self.0.show(ui) {
            Reply::Open => None,
            Reply::Dismissed => Some(None),
            Reply::Answered(answer) => Some(Some(answer)),
        }
    }

    fn obey(
        &mut self,
        answer: Self::Command,
        _: &mut Preferences,
        shell: &mut Shell<Self::Command>,
    ) {
        shell.close();
        if answer.is_none() {
            shell.mention(shell.language.text("backup.cancelled"));
        }
        shell.change_records(
            answer.map_or(RecordsCommand::CancelImport, RecordsCommand::AnswerImport),
        );
    }
}
