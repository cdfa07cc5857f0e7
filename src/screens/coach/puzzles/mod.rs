//! The Puzzles requester: the daily one, the drill box and the grades.

mod search;
mod solving;
mod source;

use search::Search;
pub use search::file_drills;
use solving::Solving;
use source::{Source, today};

use super::errand::Errand;
use crate::engine::puzzle::Grade;
use crate::platform::Event;
use crate::records::{PlayerId, Practice, SOLVED_TO_PASS};
use crate::screens::{Desk, Screen};
use crate::workbench::{Button, GAP_X, GAP_Y, LINE_HEIGHT, Rect, Ui, shortened};

const WIDTH: i32 = 352;
const GRADE_COLUMNS: usize = 2;
const NOTE_HEIGHT: i32 = 3 * LINE_HEIGHT + GAP_Y;
const NAME_WIDTH: i32 = 200;

pub struct Puzzles {
    player: PlayerId,
    search: Search,
    errand: Errand,
}

impl Puzzles {
    pub fn open(desk: &mut Desk) {
        let player = desk.settings().setup.players[0];
        let search = Search::new(desk, player);
        desk.narrator.hush();
        desk.open(Puzzles { player, search, errand: Errand::default() });
    }

    fn show_player(&mut self, ui: &mut Ui, desk: &mut Desk, row: Rect) {
        let (language, players) = (ui.language, desk.records.players());
        let label = language.text("new.player");
        let area = ui.named(row, label, row.width / 4);
        let name = |&id: &PlayerId| shortened(desk.records.player_name(id, language), NAME_WIDTH);
        if ui.cycle(area, label, &mut self.player, &players, name) {
            self.errand.cancel(desk);
            self.search = Search::new(desk, self.player);
        }
    }

    /// The key of what there is to say about the drill box.
    fn note(&self, practice: &Practice, due: usize) -> &'static str {
        match practice.open_drills() {
            _ if self.errand.has_failed() => "coach.no-engine",
            _ if !self.search.is_done() => "puzzles.searching",
            0 => "puzzles.box-empty",
            _ if due == 0 => "puzzles.box-resting",
            _ => "puzzles.box-due",
        }
    }
}

impl Screen for Puzzles {
    fn update(&mut self, desk: &mut Desk) {
        if self.errand.is_idle(desk) {
            let questions = self.search.advance(desk);
            self.errand.ask(desk, questions);
        }
    }

    fn hear(&mut self, event: &Event, desk: &mut Desk) -> bool {
        self.errand.hear(event, desk, |report| self.search.hear(report))
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let rows = 3 + Grade::COUNT.div_ceil(GRADE_COLUMNS) as i32;
        let height = rows * (ui.row_height() + GAP_Y) + NOTE_HEIGHT;
        let window = ui.window(language.text("review.puzzles"), WIDTH, height);
        let mut rest = window.inside;
        self.show_player(ui, desk, ui.cut_row(&mut rest));
        rest.cut_top(GAP_Y);

        let (practice, day) = (desk.records.practice(self.player), today(desk.now));
        let mut chosen = None;
        let daily =
            if practice.has_solved_daily(day) { "puzzles.daily-done" } else { "puzzles.daily" };
        if ui.button(ui.cut_row(&mut rest), language.text(daily)) {
            chosen = Some(Source::Daily(day));
        }
        let due = practice.due_drills(desk.now.unix).len();
        let label =
            language.format("puzzles.box", &[("due", &due), ("all", &practice.open_drills())]);
        if ui.button(ui.cut_row(&mut rest), Button::primary(&label).enabled(due > 0)) {
            chosen = Source::next_drill(&practice, desk.now);
        }
        let note = language.text(self.note(&practice, due));
        ui.centered_paragraph(rest.cut_top(NOTE_HEIGHT).moved(0, -1), note, ui.theme.faint);
        let grade = show_grades(ui, rest, &practice, due == 0);

        if let Some(source) = chosen.or(grade.map(|it| Source::next_of_grade(&practice, it))) {
            self.errand.retry();
            desk.open(Solving::new(self.player, source));
        } else if window.is_closed {
            self.errand.cancel(desk);
            desk.close();
        }
    }
}

/// Returns the grade that was chosen.
fn show_grades(ui: &mut Ui, area: Rect, practice: &Practice, suggests: bool) -> Option<Grade> {
    let mut chosen = None;
    for grade in Grade::all() {
        let row = area.moved(0, (grade.index() / GRADE_COLUMNS) as i32 * (ui.row_height() + GAP_Y));
        let place = row.sized(row.width, ui.row_height());
        let solved = practice.progress(grade).solved;
        let tally = if solved < SOLVED_TO_PASS {
            format!("{solved}/{SOLVED_TO_PASS}")
        } else {
            "✓".into()
        };
        let values = [("grade", &(grade.index() + 1) as _), ("tally", &tally as _)];
        let label = ui.language.format("puzzles.grade", &values);
        let is_suggested = suggests && grade == practice.suggested_grade();
        let button = if is_suggested { Button::primary(&label) } else { Button::new(&label) };
        if ui.button(place.column(grade.index() % GRADE_COLUMNS, GRADE_COLUMNS, GAP_X), button) {
            chosen = Some(grade);
        }
    }
    chosen
}
