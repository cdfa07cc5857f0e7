//! A list of games to pick from: the history, or the games of a file.

use super::Replay;
use super::wording::remark_key;
use crate::engine::{ByColor, Color};
use crate::notation::{Format, Scoresheet};
use crate::records::StoredGame;
use crate::screens::board::draw_disc;
use crate::screens::coach::ReviewScreen;
use crate::screens::dates::{date, dated_name};
use crate::screens::files::save_file;
use crate::screens::screen::{Kind, Screen, Shell};
use crate::session::{self, Archive};
use crate::text::Language;
use crate::workbench::{Align, Button, Column, GAP_X, List, Rect, TextField, Ui};

const FIND_WIDTH: i32 = 56;
const COUNT_WIDTH: i32 = 120;
const LONGEST_SEARCH: usize = 60;
const DISC: Column = Column::left(2);
/// The width and height of the disc beside a name.
const DISC_SIZE: (i32, i32) = (16, 8);
const WIDE_COLUMNS: [Column; 7] = [
    Column::left(10),
    Column::right(0),
    DISC,
    Column::left(5),
    DISC,
    Column::REST,
    Column::left(16),
];
const NARROW_COLUMNS: [Column; 4] = [DISC, Column::REST, Column::right(2), Column::right(14)];

/// A game from outside, or the message that says why it cannot be read.
pub type Found = Result<Scoresheet, String>;

enum Games {
    /// Newest first, as of this revision of the records.
    History {
        games: Vec<StoredGame>,
        revision: Option<u64>,
    },
    Found(Vec<Found>),
}

pub struct Catalogue {
    title: String,
    games: Games,
    search: TextField,
    /// The places of the games that match the search.
    shown: Vec<usize>,
    list: List,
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

#[derive(Default)]
struct Row {
    date: String,
    names: ByColor<String>,
    /// On the board at the end; `None` for a game that cannot be read.
    discs: Option<ByColor<u8>>,
    remark: String,
}

impl Games {
    fn len(&self) -> usize {
        match self {
            Games::History { games, .. } => games.len(),
            Games::Found(games) => games.len(),
        }
    }

    fn row(&self, index: usize, archive: &Archive) -> Row {
        let language = archive.preferences.language;
        let row = |sheet: &Scoresheet, remark: &str| Row {
            date: sheet.date.map(|day| date(language, day)).unwrap_or_default(),
            names: archive.preferences.distinct_names(&sheet.names),
            discs: Some(ByColor::from_fn(|color| sheet.game.position().count(color))),
            remark: remark.to_owned(),
        };
        match self {
            Games::History { games, .. } => {
                let remark = remark_key(&games[index]).map_or("", |key| language.text(key));
                row(&archive.records.scoresheet(&games[index], language), remark)
            }
            Games::Found(games) => match &games[index] {
                Ok(sheet) if sheet.event.is_empty() => {
                    row(sheet, &language.format("history.number", &[("number", &(index + 1))]))
                }
                Ok(sheet) => row(sheet, &sheet.event),
                Err(_) => {
                    Row { remark: language.text("history.unreadable").into(), ..Row::default() }
                }
            },
        }
    }
}

impl Row {
    fn cells(self, is_tall: bool) -> Vec<String> {
        let Row { date, names: ByColor { black, white }, discs, remark } = self;
        let between = if is_tall { '\n' } else { ':' };
        let score =
            discs.map(|it| format!("{:>2}{between}{}", it.black, it.white)).unwrap_or_default();
        let disc = String::new;
        match is_tall {
            true => vec![disc(), format!("{black}\n{white}"), score, format!("{date}\n{remark}")],
            false => vec![date, black, disc(), score, disc(), white, remark],
        }
    }
}

impl Catalogue {
    pub fn history(language: Language) -> Catalogue {
        let games = Games::History { games: Vec::new(), revision: None };
        Catalogue::new(language.text("history.title").to_owned(), games)
    }

    pub fn open_found<C: 'static>(shell: &mut Shell<C>, title: String, games: Vec<Found>) {
        let mut faults = games.iter().filter_map(|game| game.as_ref().err());
        let report = faults.next().map(|first| {
            let values = [("first", first as _), ("count", &(1 + faults.count()) as _)];
            shell.language.format("history.some-unreadable", &values)
        });
        shell.open(Catalogue::new(title, Games::Found(games)));
        if let Some(report) = report {
            shell.tell(report);
        }
    }

    fn new(title: String, games: Games) -> Catalogue {
        let (search, shown) = (TextField::new("", LONGEST_SEARCH), (0..games.len()).collect());
        Catalogue { title, games, search, shown, list: List::default() }
    }

    /// Keeps the games whose rows have every word of the search.
    fn apply_search(&mut self, archive: &Archive) {
        let search = self.search.text().to_lowercase();
        let matches = |&index: &usize| {
            let row = self.games.row(index, archive).cells(false).join(" ").to_lowercase();
            search.split_whitespace().all(|word| row.contains(word))
        };
        self.shown = (0..self.games.len()).filter(|it| search.is_empty() || matches(it)).collect();
    }

    fn show_search(&mut self, ui: &mut Ui, archive: &Archive, mut row: Rect, list: Rect) {
        let count = ui.language.format("history.count", &[("count", &self.shown.len())]);
        ui.label(row.cut_right(COUNT_WIDTH), &count, Align::Right, ui.theme.faint);
        let (name, before) = (ui.language.text("history.find"), self.search.text());
        let field = ui.named(row, name, FIND_WIDTH);
        if ui.text_field(field, name, &mut self.search) {
            ui.focus_on(list);
        }
        if self.search.text() != before {
            self.apply_search(archive);
            self.list.selected = 0;
        }
    }

    /// Returns whether the selected game was opened.
    fn show_list(&mut self, ui: &mut Ui, archive: &Archive, area: Rect) -> bool {
        let columns = ui.by_shape(&WIDE_COLUMNS[..], &NARROW_COLUMNS);
        let is_tall = ui.is_tall();
        let cells = |place: usize| self.games.row(self.shown[place], archive).cells(is_tall);
        let outcome = ui.list(area, &mut self.list, columns, self.shown.len(), cells);
        for &(place, row) in &outcome.rows {
            if self.games.row(self.shown[place], archive).discs.is_some() {
                decorate(ui, archive, row, &Column::cells(columns, row));
            }
        }
        if self.shown.is_empty() {
            let key = if self.games.len() == 0 { "history.empty" } else { "history.no-match" };
            ui.centered_paragraph(area.inset(16, 2), ui.language.text(key), ui.theme.faint);
        }
        outcome.is_opened
    }

    /// The first pair of buttons is for any game, the second only for the history.
    fn show_actions(&self, ui: &mut Ui, rows: [Rect; 2]) -> Option<Command> {
        let (language, selected) = (ui.language, self.selected());
        let button = |key| Button::new(language.text(key)).enabled(selected.is_some());
        let viewers = [button("history.replay").lit(true), button("review.open")];
        let viewer =
            ui.button_row(rows[0], &viewers).map(|it| [Command::Replay, Command::Review][it]);
        let Games::History { games, .. } = &self.games else { return viewer };
        let can_resume = selected.is_some_and(|index| !games[index].ending.is_final());
        let keepers = [button("history.resume").enabled(can_resume), button("history.save-list")];
        viewer
            .or(ui.button_row(rows[1], &keepers).map(|it| [Command::Resume, Command::SaveList][it]))
    }

    fn selected(&self) -> Option<usize> {
        self.shown.get(self.list.selected).copied()
    }
}

pub fn open_found<C: 'static>(shell: &mut Shell<C>, found: &Found) {
    match found {
        Ok(sheet) => shell.open(Replay::of_sheet(sheet.clone())),
        Err(message) => shell.tell(message),
    }
}

impl Screen for Catalogue {
    type Command = Command;
    type Uses<'a> = Archive<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, archive: &mut Archive, _: &mut Shell<Command>) {
        if let Games::History { games, revision } = &mut self.games
            && *revision != Some(archive.records.revision())
        {
            *games = archive.records.history().into_iter().rev().collect();
            *revision = Some(archive.records.revision());
            self.apply_search(archive);
        }
    }

    fn obey(&mut self, command: Command, archive: &mut Archive, shell: &mut Shell<Command>) {
        let (Some(index), false) = (self.selected(), matches!(command, Command::Close)) else {
            return shell.close();
        };
        let sheet_of = |stored| archive.records.scoresheet(stored, archive.preferences.language);
        match (&self.games, command) {
            (Games::Found(games), _) => match (&games[index], command) {
                (Ok(sheet), Command::Review) => shell.open(ReviewScreen::of_sheet(sheet)),
                (found, _) => open_found(shell, found),
            },
            (Games::History { games, .. }, Command::Review) => {
                shell.open(ReviewScreen::of_stored(&games[index]))
            }
            (Games::History { games, .. }, Command::Resume) => {
                shell.send(session::Command::Resume(games[index].clone()))
            }
            (Games::History { games, .. }, Command::SaveList) => {
                let sheets = self.shown.iter().rev().map(|&index| sheet_of(&games[index]));
                let text = sheets.map(|sheet| Format::Pgn.write(&sheet)).collect();
                save_file(shell, &dated_name(shell.now, "games", "pgn"), text);
            }
            (Games::History { games, .. }, _) => {
                shell.open(Replay::of_stored(sheet_of(&games[index]), &games[index]))
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, archive: &Archive) -> Option<Command> {
        let closed = ui.title_bar(&self.title).then_some(Command::Close);
        let mut rest = ui.room().inset(GAP_X, 5);
        let search = ui.cut_row(&mut rest);
        let last_row = ui.cut_last_row(&mut rest);
        let rows = match self.games {
            Games::History { .. } if ui.is_tall() => [ui.cut_last_row(&mut rest), last_row],
            Games::History { .. } => last_row.columns(GAP_X),
            Games::Found(_) => [last_row, Rect::default()],
        };
        ui.prefer_focus(rest);
        self.show_search(ui, archive, search, rest);
        let is_opened = self.show_list(ui, archive, rest);
        self.show_actions(ui, rows).or(is_opened.then_some(Command::Replay)).or(closed)
    }
}

/// Draws the two discs of a row, and a line that keeps rows of two lines apart.
fn decorate(ui: &mut Ui, archive: &Archive, row: Rect, cells: &[Rect]) {
    let places = match ui.is_tall() {
        true => {
            ui.canvas.fill(Rect { y: row.bottom() - 1, height: 1, ..row }, ui.theme.background);
            Rect { height: row.height - 1, ..cells[0] }.rows(0)
        }
        false => [cells[2], cells[4]],
    };
    for (color, place) in Color::ALL.into_iter().zip(places) {
        draw_disc(ui, archive.preferences, place.centered(DISC_SIZE.0, DISC_SIZE.1), color);
    }
}
