//! The list of collections, below the whole library and the player's studies.

use super::details::Renaming;
use super::games::{Games, Source};
use crate::notation::Format;
use crate::records::library::Gain;
use crate::screens::dialogs::files::{open_file, save_file};
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::dates::dated_name;
use crate::screens::study::StudyBoard;
use crate::session::{Library, RecordsCommand, RecordsContext};
use crate::text::Language;
use crate::workbench::{Button, Column, GAP_X, GAP_Y, List, Ui, shortened, text_height};

const COLUMNS: [Column; 2] = [Column::REST, Column::right(7)];
/// What the count, the frame and the scroll bar take of a row.
const BESIDE_NAME: i32 = 100;
/// The rows above the collections.
const OTHERS: [(&str, Source); 2] =
    [("library.all", Source::All), ("library.studies", Source::Studies)];

#[derive(Default)]
pub struct Collections {
    list: List,
    has_asked: bool,
    /// The id of the selected collection, which keeps the selection when the order changes.
    selected_id: Option<String>,
    revision: u64,
}

#[derive(Clone)]
pub enum Command {
    Close,
    Open,
    Import,
    Export,
    AskForName,
    AskToDelete,
    /// These two have the collection's id.
    Rename(String, String),
    Delete(String),
}

impl Collections {
    fn selected(&self, library: &Library) -> Option<usize> {
        self.list.selected.checked_sub(OTHERS.len()).filter(|&it| it < library.collections().len())
    }
}

impl Screen for Collections {
    type Command = Command;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, _: &mut RecordsContext, shell: &mut Shell<Command>) {
        if !std::mem::replace(&mut self.has_asked, true) {
            shell.change_records(RecordsCommand::RecheckLibrary);
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &RecordsContext) -> Option<Command> {
        let (language, library) = (ui.language, context.library);
        if std::mem::replace(&mut self.revision, library.revision()) != library.revision()
            && let Some(index) = self.selected_id.as_ref().and_then(|id| library.index_of(id))
        {
            self.list.selected = OTHERS.len() + index;
        }
        let closed = ui.title_bar(language.text("library.title")).then_some(Command::Close);
        let mut rest = ui.room().inset(GAP_X, 5);
        let last = ui.cut_last_row(&mut rest);
        let rows = match ui.is_tall() {
            true => [ui.cut_last_row(&mut rest), last],
            false => [
                last.sized(last.width * 2 / 5 - GAP_X, last.height),
                { last }.cut_right(last.width * 3 / 5),
            ],
        };
        let tip = language.text(if library.is_ready() { "library.tip" } else { "library.busy" });
        let tip_height = text_height(language.text("library.tip"), rest.width);
        ui.centered_paragraph(rest.cut_bottom(tip_height), tip, ui.theme.faint);
        rest.cut_bottom(GAP_Y);

        let counts =
            [library.collections().map(|it| it.len()).sum(), context.store.count_other_studies()];
        let count = OTHERS.len() + library.collections().len();
        let outcome = ui.list(rest, &mut self.list, &COLUMNS, count, |index| {
            let (name, games) =
                match index.checked_sub(OTHERS.len()).map(|it| library.collection(it)) {
                    Some(collection) => {
                        (shortened(&collection.name, rest.width - BESIDE_NAME), collection.len())
                    }
                    None => (language.text(OTHERS[index].0).to_owned(), counts[index]),
                };
            vec![name, games.to_string()]
        });
        self.selected_id = self.selected(library).map(|index| library.id(index).to_owned());
        let button = |key| Button::new(language.text(key));
        let of_one = |key| button(key).enabled(self.selected(library).is_some());
        let first =
            ui.button_row(rows[0], &[button("files.open").lit(true), button("library.import")]);
        let second = ["library.rename", "library.export", "study.delete"].map(of_one);
        let second = ui.button_row(rows[1], &second).map(|index| index + 2);
        let commands = [
            Command::Open,
            Command::Import,
            Command::AskForName,
            Command::Export,
            Command::AskToDelete,
        ];
        let worked = first.or(second).map(|index| commands[index].clone());
        worked.or(outcome.is_opened.then_some(Command::Open)).or(closed)
    }

    fn obey(&mut self, command: Command, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        let (language, library) = (shell.language, context.library);
        let selected =
            self.selected(library).map(|it| (library.id(it).to_owned(), library.collection(it)));
        match (command, selected) {
            (Command::Close, _) => shell.close(),
            (Command::Import, _) => open_file(shell),
            (Command::Open, Some((id, collection))) => shell.open(Games::new(
                collection.name.clone(),
                Source::One(id),
                StudyBoard::entered,
            )),
            (Command::Open, None) => {
                let (key, source) = OTHERS[self.list.selected.min(OTHERS.len() - 1)].clone();
                shell.open(Games::new(language.text(key).to_owned(), source, StudyBoard::entered));
            }
            (Command::Export, Some((_, collection))) => {
                let text = (0..collection.len())
                    .map(|it| Format::Pgn.write(&collection.sheet(it)))
                    .collect();
                save_file(shell, &dated_name(shell.now, "collection", "pgn"), text);
            }
            (Command::AskForName, Some((id, collection))) => {
                shell.ask(Renaming::new(&collection.name), move |name| Command::Rename(id, name))
            }
            (Command::AskToDelete, Some((id, collection))) => {
                let verb = language.text("study.delete");
                let text = language.format("library.delete", &[("name", &collection.name)]);
                let question = Question::new(verb, text).answer(verb, id);
                shell.ask(question.way_out(language.text("workbench.cancel")), Command::Delete);
            }
            (Command::Rename(id, name), _) => {
                shell.change_records(RecordsCommand::RenameCollection(id, name))
            }
            (Command::Delete(id), _) => shell.change_records(RecordsCommand::DeleteCollection(id)),
            (Command::Export | Command::AskForName | Command::AskToDelete, None) => {}
        }
    }
}

/// What the files that were opened have brought.
pub fn gain_in_words(Gain { added, completed, known }: Gain, language: Language) -> String {
    let parts =
        [("library.kept", added), ("library.completed", completed), ("library.known", known)];
    let parts = parts.iter().filter(|(_, count)| *count > 0);
    parts
        .map(|(key, count)| language.format(key, &[("count", count)]))
        .collect::<Vec<_>>()
        .join("\n")
}
