//! A list of games to pick from: the history, or the games of a file.

use super::incoming::open_found;
use super::{Replay, dated_name, save_file, sheet_of, wording};
use crate::engine::{ByColor, Color};
use crate::notation::{Format, Scoresheet};
use crate::records::{Ending, StoredGame};
use crate::screens::board::draw_disc;
use crate::screens::coach::ReviewScreen;
use crate::screens::{Desk, Screen};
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
        revision: u64,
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

#[derive(Default)]
struct Row {
    date: String,
    names: ByColor<String>,
    /// On the board at the end; `None` for a game that cannot be read.
    discs: Option<ByColor<u8>>,
    remark: String,
}

impl Games {
    fn history(desk: &mut Desk) -> Games {
        let games = desk.records.history().into_iter().rev().collect();
        Games::History { games, revision: desk.records.revision() }
    }

    fn len(&self) -> usize {
        match self {
            Games::History { games, .. } => games.len(),
            Games::Found(games) => games.len(),
        }
    }

    fn row(&self, index: usize, desk: &Desk) -> Row {
        let language = desk.language();
        let row = |sheet: &Scoresheet, remark: &str| Row {
            date: sheet.date.map(|date| wording::date(language, date)).unwrap_or_default(),
            names: desk.distinct_names(sheet.names.clone()),
            discs: Some(ByColor::from_fn(|color| sheet.game.position().count(color))),
            remark: remark.to_owned(),
        };
        match self {
            Games::History { games, .. } => {
                let remark = remark_key(&games[index]).map_or("", |key| language.text(key));
                row(&sheet_of(desk, &games[index]), remark)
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

/// What sets a stored game apart from one played out without help.
pub fn remark_key(stored: &StoredGame) -> Option<&'static str> {
    match stored.ending {
        Ending::InProgress => Some("history.in-progress"),
        Ending::SetAside => Some("history.set-aside"),
        Ending::Stopped => Some("history.stopped"),
        Ending::PlayedOut if stored.assisted => Some("history.assisted"),
        Ending::PlayedOut => stored.handicapped().map(|_| "history.handicap"),
        Ending::Resigned(_) => Some("history.resigned"),
    }
}

impl Row {
    fn cells(self, is_portrait: bool) -> Vec<String> {
        let Row { date, names: ByColor { black, white }, discs, remark } = self;
        let between = if is_portrait { '\n' } else { ':' };
        let score =
            discs.map(|it| format!("{:>2}{between}{}", it.black, it.white)).unwrap_or_default();
        let disc = String::new;
        match is_portrait {
            true => vec![disc(), format!("{black}\n{white}"), score, format!("{date}\n{remark}")],
            false => vec![date, black, disc(), score, disc(), white, remark],
        }
    }
}

impl Catalogue {
    pub fn open_history(desk: &mut Desk) {
        let games = Games::history(desk);
        Catalogue::open(desk, desk.language().text("history.title").to_owned(), games);
    }

    pub fn open_found(desk: &mut Desk, title: String, games: Vec<Found>) {
        let mut faults = games.iter().filter_map(|game| game.as_ref().err());
        let report = faults.next().map(|first| {
            let values = [("first", first as _), ("count", &(1 + faults.count()) as _)];
            desk.language().format("history.some-unreadable", &values)
        });
        Catalogue::open(desk, title, Games::Found(games));
        if let Some(report) = report {
            desk.tell(report);
        }
    }

    fn open(desk: &mut Desk, title: String, games: Games) {
        let (search, shown) = (TextField::new("", LONGEST_SEARCH), (0..games.len()).collect());
        desk.open(Catalogue { title, games, search, shown, list: List::default() });
    }

    /// Keeps the games whose rows have every word of the search.
    fn apply_search(&mut self, desk: &Desk) {
        let search = self.search.text().to_lowercase();
        let matches = |&index: &usize| {
            let row = self.games.row(index, desk).cells(false).join(" ").to_lowercase();
            search.split_whitespace().all(|word| row.contains(word))
        };
        self.shown = (0..self.games.len()).filter(|it| search.is_empty() || matches(it)).collect();
    }

    fn show_search(&mut self, ui: &mut Ui, desk: &Desk, mut row: Rect, list: Rect) {
        let count = ui.language.format("history.count", &[("count", &self.shown.len())]);
        ui.label(row.cut_right(COUNT_WIDTH), &count, Align::Right, ui.theme.faint);
        let (name, before) = (ui.language.text("history.find"), self.search.text());
        let field = ui.named(row, name, FIND_WIDTH);
        if ui.text_field(field, name, &mut self.search) {
            ui.focus_on(list);
        }
        if self.search.text() != before {
            self.apply_search(desk);
            self.list.selected = 0;
        }
    }

    /// Returns whether the selected game was opened.
    fn show_list(&mut self, ui: &mut Ui, desk: &Desk, area: Rect) -> bool {
        let columns = ui.by_layout(&WIDE_COLUMNS[..], &NARROW_COLUMNS);
        let is_portrait = ui.is_portrait();
        let cells = |place: usize| self.games.row(self.shown[place], desk).cells(is_portrait);
        let outcome = ui.list(area, &mut self.list, columns, self.shown.len(), cells);
        for &(place, row) in &outcome.rows {
            if self.games.row(self.shown[place], desk).discs.is_some() {
                decorate(ui, desk, row, &Column::cells(columns, row));
            }
        }
        if self.shown.is_empty() {
            let key = if self.games.len() == 0 { "history.empty" } else { "history.no-match" };
            ui.centered_paragraph(area.inset(16, 2), ui.language.text(key), ui.theme.faint);
        }
        outcome.is_opened
    }

    /// The first pair of buttons is for any game, the second only for the history.
    fn show_actions(&self, ui: &mut Ui, desk: &mut Desk, rows: [Rect; 2], is_opened: bool) {
        let selected = self.shown.get(self.list.selected).copied();
        let language = ui.language;
        let button = |key| Button::new(language.text(key)).enabled(selected.is_some());
        let viewers = [button("history.replay").lit(true), button("review.open")];
        let viewer = ui.button_row(rows[0], &viewers).or(is_opened.then_some(0));
        let games = match (&self.games, viewer.zip(selected)) {
            (Games::History { games, .. }, _) => games,
            (Games::Found(games), Some((viewer, index))) => {
                return match &games[index] {
                    Ok(sheet) if viewer == 1 => ReviewScreen::open_sheet(desk, sheet),
                    found => open_found(desk, found),
                };
            }
            (Games::Found(_), None) => return,
        };
        let stored = selected.map(|index| &games[index]);
        let can_resume = stored.is_some_and(|stored| !stored.ending.is_final());
        let keepers = [button("history.resume").enabled(can_resume), button("history.save-list")];
        let keeper = ui.button_row(rows[1], &keepers);
        match (stored, viewer, keeper) {
            (Some(stored), Some(0), _) => Replay::open_stored(desk, stored.clone()),
            (Some(stored), Some(_), _) => ReviewScreen::open_stored(desk, &mut stored.clone()),
            (Some(stored), _, Some(0)) => desk.resume_game(stored.clone()),
            (_, _, Some(_)) => {
                save_as_pgn(desk, self.shown.iter().rev().map(|&index| &games[index]))
            }
            _ => {}
        }
    }
}

impl Screen for Catalogue {
    fn is_window(&self) -> bool {
        false
    }

    fn update(&mut self, desk: &mut Desk) {
        if matches!(self.games, Games::History { revision, .. } if revision != desk.records.revision())
        {
            self.games = Games::history(desk);
            self.apply_search(desk);
        }
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if ui.title_bar(&self.title) {
            desk.close();
        }
        let mut rest = ui.stage().inset(GAP_X, 5);
        let search = ui.cut_row(&mut rest);
        let last_row = ui.cut_last_row(&mut rest);
        let rows = match self.games {
            Games::History { .. } if ui.is_portrait() => [ui.cut_last_row(&mut rest), last_row],
            Games::History { .. } => last_row.columns(GAP_X),
            Games::Found(_) => [last_row, Rect::default()],
        };
        ui.prefer_focus(rest);
        self.show_search(ui, desk, search, rest);
        let is_opened = self.show_list(ui, desk, rest);
        self.show_actions(ui, desk, rows, is_opened);
    }
}

/// Draws the two discs of a row, and a line that keeps rows of two lines apart.
fn decorate(ui: &mut Ui, desk: &Desk, row: Rect, cells: &[Rect]) {
    let places = match ui.is_portrait() {
        true => {
            ui.canvas.fill(Rect { y: row.bottom() - 1, height: 1, ..row }, ui.theme.background);
            Rect { height: row.height - 1, ..cells[0] }.rows(0)
        }
        false => [cells[2], cells[4]],
    };
    for (color, place) in Color::ALL.into_iter().zip(places) {
        draw_disc(ui, desk, place.centered(DISC_SIZE.0, DISC_SIZE.1), color);
    }
}

fn save_as_pgn<'a>(desk: &mut Desk, games: impl Iterator<Item = &'a StoredGame>) {
    let text = games.map(|stored| Format::Pgn.write(&sheet_of(desk, stored))).collect();
    save_file(desk, &dated_name(desk, "games", "pgn"), text);
}
