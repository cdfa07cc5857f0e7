//! The history: the stored games to pick from.

use super::game_list::{GameList, Row};
use super::replay::Replay;
use super::wording::remark_key;
use crate::notation::Format;
use crate::records::StoredGame;
use crate::screens::coach::ReviewScreen;
use crate::screens::dates::dated_name;
use crate::screens::files::save_file;
use crate::screens::screen::{Kind, Screen, Shell};
use crate::session::{self, Archive};
use crate::text::Language;
use crate::workbench::{Button, GAP_X, Rect, Ui};

pub struct Catalogue {
    title: String,
    /// Newest first, as of this revision of the records.
    games: Vec<StoredGame>,
    revision: Option<u64>,
    list: GameList,
}

/// All but the first and the last are about the selected game.
#[derive(Clone, Copy)]
pub enum Command {
    Close,
    Replay,
    Review,
    Resume,
    SaveList,
}

fn row(stored: &StoredGame, archive: &Archive) -> Row {
    let language = archive.preferences.language;
    let remark = remark_key(stored).map_or("", |key| language.text(key));
    Row::of(&archive.records.scoresheet(stored, language), remark, archive.preferences)
}

impl Catalogue {
    pub fn history(language: Language) -> Catalogue {
        let title = language.text("history.title").to_owned();
        Catalogue { title, games: Vec::new(), revision: None, list: GameList::new(0) }
    }

    fn show_actions(&self, ui: &mut Ui, rows: [Rect; 2]) -> Option<Command> {
        let (language, selected) = (ui.language, self.list.selected());
        let button = |key| Button::new(language.text(key)).enabled(selected.is_some());
        let viewers = [button("history.replay").lit(true), button("review.open")];
        let viewer =
            ui.button_row(rows[0], &viewers).map(|it| [Command::Replay, Command::Review][it]);
        let can_resume = selected.is_some_and(|index| !self.games[index].ending.is_final());
        let can_save = selected.is_some() && !self.list.is_searching();
        let keepers = [
            button("history.resume").enabled(can_resume),
            button("history.save-list").enabled(can_save),
        ];
        viewer
            .or(ui.button_row(rows[1], &keepers).map(|it| [Command::Resume, Command::SaveList][it]))
    }
}

impl Screen for Catalogue {
    type Command = Command;
    type Uses<'a> = Archive<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, archive: &mut Archive, shell: &mut Shell<Command>) {
        if self.revision != Some(archive.records.revision()) {
            self.games = archive.records.history().into_iter().rev().collect();
            self.revision = Some(archive.records.revision());
            self.list.refill(self.games.len());
        }
        if self.list.search(|index| row(&self.games[index], archive).text()) {
            shell.animate();
        }
    }

    fn obey(&mut self, command: Command, archive: &mut Archive, shell: &mut Shell<Command>) {
        let selected = self.list.selected().map(|index| &self.games[index]);
        let sheet_of = |stored| archive.records.scoresheet(stored, archive.preferences.language);
        match (command, selected) {
            (Command::Close, _) | (_, None) => shell.close(),
            (Command::Replay, Some(game)) => shell.open(Replay::of_stored(sheet_of(game), game)),
            (Command::Review, Some(game)) => shell.open(ReviewScreen::of_stored(game)),
            (Command::Resume, Some(game)) => shell.send(session::Command::Resume(game.clone())),
            (Command::SaveList, _) => {
                let games = self.list.shown().iter().rev().map(|&index| &self.games[index]);
                let text = games.map(|game| Format::Pgn.write(&sheet_of(game))).collect();
                save_file(shell, &dated_name(shell.now, "games", "pgn"), text);
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, archive: &Archive) -> Option<Command> {
        let closed = ui.title_bar(&self.title).then_some(Command::Close);
        let mut rest = ui.room().inset(GAP_X, 5);
        let last_row = ui.cut_last_row(&mut rest);
        let rows = match ui.is_tall() {
            true => [ui.cut_last_row(&mut rest), last_row],
            false => last_row.columns(GAP_X),
        };
        let row = |index: usize| row(&self.games[index], archive);
        let is_opened = self.list.show(ui, archive.preferences, rest, row);
        self.show_actions(ui, rows).or(is_opened.then_some(Command::Replay)).or(closed)
    }
}
