//! A list of games with a search field above it, for the history and the games of a file alike.

use crate::engine::{ByColor, Color};
use crate::notation::{Scoresheet, Verdict};
use crate::screens::board::draw_disc;
use crate::screens::parts::dates::date;
use crate::screens::parts::search_list::{has_words, show_search_field};
use crate::session::Preferences;
use crate::workbench::{Align, Column, LINE_HEIGHT, List, Rect, TextField, Ui};

const COUNT_WIDTH: i32 = 136;
const LONGEST_SEARCH: usize = 60;
/// So many games are looked through between two pictures.
const SEARCHED_A_FRAME: usize = 5000;
const NOTE_HEIGHT: i32 = 2 * LINE_HEIGHT + 4;
const TICK: Column = Column { width: 2, align: Align::Center };
const TICK_HEIGHT: i32 = 9;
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

#[derive(Default)]
pub struct Row {
    pub date: String,
    pub names: ByColor<String>,
    /// `None` for a game that cannot be read.
    pub score: Option<ByColor<String>>,
    pub remark: String,
    /// `Some` gives the row a tick box. All rows of a list have one, or none.
    pub is_ticked: Option<bool>,
}

impl Row {
    /// With the discs on the board at the end for a score or, where those do not say who won, with
    /// 1 for the winner and 0 for the loser.
    pub fn of(sheet: &Scoresheet, remark: &str, preferences: Preferences) -> Row {
        let score = |color| match sheet.verdict() {
            Some(Verdict::Win(winner)) => u8::from(color == winner),
            _ => sheet.game.position().count(color),
        };
        Row {
            date: sheet.date.map(|day| date(preferences.language, day)).unwrap_or_default(),
            names: preferences.distinct_names(&sheet.names),
            score: Some(ByColor::from_fn(|color| score(color).to_string())),
            remark: remark.to_owned(),
            is_ticked: None,
        }
    }

    /// With the tournament's score, in which the winner has the empty squares. The discs on the
    /// board of an unfinished game say nothing of who won it.
    pub fn or_recorded(self, sheet: &Scoresheet) -> Row {
        let share = |color: Color| match sheet.verdict()? {
            Verdict::Win(winner) => Some(u8::from(color == winner)),
            margin => Some(margin.score()?[color]),
        };
        let shares = ByColor::from_fn(|it| share(it).map_or("-".to_owned(), |it| it.to_string()));
        let is_bare_position = sheet.game.moves().is_empty() && sheet.recorded.is_none();
        if is_bare_position { self } else { Row { score: Some(shares), ..self } }
    }

    pub fn text(self) -> String {
        self.cells(false).join(" ")
    }

    /// For a question about the game.
    pub fn description(self) -> String {
        let Row { date, names: ByColor { black, white }, score, .. } = self;
        let score = score.map(|it| format!("{}:{}", it.black, it.white)).unwrap_or_default();
        format!("{date}\n{black} {score} {white}")
    }

    fn cells(self, is_tall: bool) -> Vec<String> {
        let Row { date, names: ByColor { black, white }, score, remark, is_ticked } = self;
        let between = if is_tall { '\n' } else { ':' };
        let score =
            score.map(|it| format!("{:>2}{between}{}", it.black, it.white)).unwrap_or_default();
        let disc = String::new;
        let cells = match is_tall {
            true => vec![disc(), format!("{black}\n{white}"), score, format!("{date}\n{remark}")],
            false => vec![date, black, disc(), score, disc(), white, remark],
        };
        let tick = is_ticked.map(|is_ticked| if is_ticked { "✓" } else { "" }.to_owned());
        tick.into_iter().chain(cells).collect()
    }
}

/// It knows the games only by their places, from 0 up.
pub struct GameList {
    count: usize,
    search: TextField,
    /// The places of the games that match the search, among the first `searched`.
    shown: Vec<usize>,
    searched: usize,
    list: List,
    /// The game to select as soon as the search has found it.
    to_select: Option<usize>,
    area: Rect,
}

impl GameList {
    pub fn new(count: usize) -> GameList {
        let search = TextField::new("", LONGEST_SEARCH);
        GameList {
            count,
            search,
            shown: (0..count).collect(),
            searched: count,
            list: List::default(),
            to_select: None,
            area: Rect::default(),
        }
    }

    /// Begins the search anew, as the games are others now.
    pub fn refill(&mut self, count: usize) {
        (self.count, self.searched) = (count, 0);
        self.shown.clear();
    }

    /// Keeps the selection on its game, wherever that has come to stand.
    pub fn select(&mut self, game: Option<usize>) {
        self.to_select = game;
    }

    /// Goes on looking for the games whose `text` has every word of the search. Call it once a
    /// frame; it returns whether there is more to do.
    pub fn search(&mut self, text: impl Fn(usize) -> String) -> bool {
        let search = self.search.text().to_lowercase();
        let from = self.searched;
        if search.trim().is_empty() {
            self.searched = self.count;
            self.shown.extend(from..self.count);
        } else {
            self.searched = self.count.min(from + SEARCHED_A_FRAME);
            self.shown
                .extend((from..self.searched).filter(|&index| has_words(&text(index), &search)));
        }
        if let Some(game) = self.to_select.take_if(|game| *game < self.searched) {
            self.list.selected = self.shown.binary_search(&game).unwrap_or(self.list.selected);
        }
        self.is_searching()
    }

    pub fn is_searching(&self) -> bool {
        self.searched < self.count
    }

    /// Where the list was last shown, for giving it the focus.
    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn shown(&self) -> &[usize] {
        &self.shown
    }

    pub fn selected(&self) -> Option<usize> {
        self.to_select.or(self.shown.get(self.list.selected).copied())
    }

    /// Returns whether the selected game was opened or, with tick boxes, clicked at all.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        preferences: Preferences,
        mut area: Rect,
        row: impl Fn(usize) -> Row,
    ) -> bool {
        let search = ui.cut_row(&mut area);
        self.area = area;
        ui.prefer_focus(area);
        ui.keep_for_notes({ area }.cut_bottom(NOTE_HEIGHT));
        self.show_search(ui, search, area);

        let has_ticks = self.shown.first().is_some_and(|&first| row(first).is_ticked.is_some());
        let ticks = &[TICK][..usize::from(has_ticks)];
        let columns = [ticks, ui.by_shape(&WIDE_COLUMNS[..], &NARROW_COLUMNS)].concat();
        let is_tall = ui.is_tall();
        let cells = |place: usize| row(self.shown[place]).cells(is_tall);
        let outcome = ui.list(area, &mut self.list, &columns, self.shown.len(), cells);
        for &(place, line) in &outcome.rows {
            let (row, cells) = (row(self.shown[place]), Column::cells(&columns, line));
            if let Some(is_ticked) = row.is_ticked {
                tick_box(ui, cells[0], is_ticked);
            }
            if row.score.is_some() {
                decorate(ui, preferences, line, &cells[ticks.len()..]);
            }
        }
        if self.shown.is_empty() && !self.is_searching() {
            let key = if self.count == 0 { "history.empty" } else { "history.no-match" };
            ui.centered_paragraph(area.inset(16, 2), ui.language.text(key), ui.theme.faint);
        }
        outcome.is_opened || has_ticks && outcome.is_picked && !ui.hand.uses_keyboard
    }

    fn show_search(&mut self, ui: &mut Ui, mut row: Rect, list: Rect) {
        let count = ui.language.format("history.count", &[("count", &self.shown.len())]);
        let count = if self.is_searching() { count + "…" } else { count };
        ui.label(row.cut_right(COUNT_WIDTH), &count, Align::Right, ui.theme.faint);
        if show_search_field(ui, row, list, &mut self.search) {
            self.refill(self.count);
            self.list.selected = 0;
        }
    }
}

fn tick_box(ui: &mut Ui, cell: Rect, is_ticked: bool) {
    let (area, theme) = (cell.centered(cell.width + 2, TICK_HEIGHT), ui.theme);
    ui.canvas.fill(area, if is_ticked { theme.text } else { theme.dark });
    ui.canvas.frame(area, theme.text);
    ui.label(area, if is_ticked { "✓" } else { "" }, Align::Center, theme.dark);
}

/// Draws the two discs of a row, and a line that keeps rows of two lines apart.
fn decorate(ui: &mut Ui, preferences: Preferences, row: Rect, cells: &[Rect]) {
    let places = match ui.is_tall() {
        true => {
            ui.canvas.fill(Rect { y: row.bottom() - 1, height: 1, ..row }, ui.theme.background);
            Rect { height: row.height - 1, ..cells[0] }.rows(0)
        }
        false => [cells[2], cells[4]],
    };
    for (color, place) in Color::ALL.into_iter().zip(places) {
        draw_disc(ui, preferences, place.centered(DISC_SIZE.0, DISC_SIZE.1), color);
    }
}
