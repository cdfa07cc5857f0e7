//! The games that were found in some files or a pasted text, to pick from.

use std::sync::Arc;

use super::game_list::{GameList, Row};
use super::remarks::Remarks;
use super::wording;
use crate::engine::ByColor;
use crate::notation::{Heading, ParsedGames};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::dates::date;
use crate::screens::study::StudyBoard;
use crate::session::Preferences;
use crate::text::Language;
use crate::workbench::{Button, GAP_X, Rect, Ui};

pub struct FoundGames {
    title: String,
    games: Arc<ParsedGames>,
    list: GameList,
}

#[derive(Clone, Copy)]
pub enum Command {
    Close,
    Replay,
    Review,
    Remarks,
}

/// Opens a lone game at once and several as a list, beneath whatever there is to say about them.
pub fn present<C: 'static>(shell: &mut Shell<C>, games: Arc<ParsedGames>) {
    let remarks = Remarks::on(&games, shell.language);
    match games.len() {
        0 => {}
        1 => match games.get(0) {
            Ok(sheet) => shell.open(StudyBoard::of_sheet(sheet)),
            Err(problem) if games.remarks() == 1 => {
                return shell.tell(wording::problem_in_file(shell.language, problem));
            }
            Err(_) => {}
        },
        count => {
            let title = match games.files() {
                [only] => only.clone(),
                files => shell.language.format("read.files", &[("count", &files.len())]),
            };
            shell.open(FoundGames { title, games, list: GameList::new(count) });
        }
    }
    if let Some(remarks) = remarks {
        shell.show(remarks);
    }
}

fn row(games: &ParsedGames, index: usize, preferences: Preferences) -> Row {
    let language = preferences.language;
    let Ok(sheet) = games.get(index) else {
        return Row { remark: language.text("history.unreadable").into(), ..Row::default() };
    };
    let row = Row::of(&sheet, &occasion(&sheet.event, index, language), preferences);
    if !sheet.is_unfinished() {
        return row;
    }
    // In a list of openings, the name is all that tells one from another.
    let is_opening =
        sheet.names == ByColor::default() && sheet.recorded.is_none() && !sheet.event.is_empty();
    let remark =
        if is_opening { row.remark.clone() } else { language.text("history.unfinished").into() };
    Row { remark, ..row }.or_recorded(&sheet)
}

fn occasion(event: &str, index: usize, language: Language) -> String {
    match event {
        "" => language.format("history.number", &[("number", &(index + 1))]),
        _ => event.to_owned(),
    }
}

/// What a game is found by. Replaying it for its score would make a search many times slower.
fn searched_text(games: &ParsedGames, index: usize, language: Language) -> String {
    let Some(Heading { names, event, date: day }) = games.heading(index) else {
        return language.text("history.unreadable").to_owned();
    };
    let day = day.map(|day| date(language, day)).unwrap_or_default();
    [&day, names.black, names.white, &occasion(event, index, language)].join(" ")
}

impl FoundGames {
    fn show_actions(&self, ui: &mut Ui, row: Rect) -> Option<Command> {
        let (language, has_game) = (ui.language, self.list.selected().is_some());
        let button = |key| Button::new(language.text(key));
        let buttons = [
            button("history.replay").lit(true).enabled(has_game),
            button("review.open").enabled(has_game),
            button("read.remarks"),
        ];
        let count = buttons.len() - usize::from(self.games.remarks() == 0);
        let worked = ui.button_row(row, &buttons[..count])?;
        Some([Command::Replay, Command::Review, Command::Remarks][worked])
    }
}

impl Screen for FoundGames {
    type Command = Command;
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, _: &mut Preferences, shell: &mut Shell<Command>) {
        if self.list.search(|index| searched_text(&self.games, index, shell.language)) {
            shell.animate();
        }
    }

    fn obey(&mut self, command: Command, _: &mut Preferences, shell: &mut Shell<Command>) {
        let language = shell.language;
        match (command, self.list.selected().map(|index| self.games.get(index))) {
            (Command::Close, _) => shell.close(),
            (Command::Remarks, _) => {
                Remarks::on(&self.games, language).into_iter().for_each(|it| shell.show(it))
            }
            (Command::Replay, Some(Ok(sheet))) => shell.open(StudyBoard::of_sheet(sheet)),
            (Command::Review, Some(Ok(sheet))) => {
                shell.open(StudyBoard::of_sheet(sheet).reviewing())
            }
            (_, Some(Err(problem))) => shell.tell(wording::problem_in_file(language, problem)),
            (_, None) => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, &preferences: &Preferences) -> Option<Command> {
        let closed = ui.title_bar(&self.title).then_some(Command::Close);
        let mut rest = ui.room().inset(GAP_X, 5);
        let actions = ui.cut_last_row(&mut rest);
        let row = |index| row(&self.games, index, preferences);
        let is_opened = self.list.show(ui, preferences, rest, row);
        self.show_actions(ui, actions).or(is_opened.then_some(Command::Replay)).or(closed)
    }
}
