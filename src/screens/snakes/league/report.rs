//! The results of a match, or of a climb's matches one after another.

use crate::narrator::Weight;
use crate::screens::snakes::art::{self, Coat};
use crate::screens::snakes::{arena, verdict};
use crate::screens::{Desk, Screen};
use crate::snakes::{MAX_NAME_LENGTH, MAX_SEATS, Match};
use crate::text::Language;
use crate::workbench::{
    Align, Button, CHAR_WIDTH, Column, GAP_X, GAP_Y, LINE_HEIGHT, List, Rect, Ui,
};

const BATTLES_WIDTH: i32 = 260;
/// A battle's number and each entrant's length.
const COLUMNS: [Column; 1 + MAX_SEATS] =
    [Column::REST, Column::right(3), Column::right(3), Column::right(3), Column::right(3)];

pub struct Page {
    pub title: String,
    pub played: Match,
    /// Each entrant's change of rating.
    pub changes: Vec<i32>,
    /// What the match means for the ladder.
    pub note: String,
}

pub struct Report {
    /// The pages to come, with the one on show last.
    pages: Vec<Page>,
    battles: List,
}

impl Report {
    pub fn open(desk: &mut Desk, mut pages: Vec<Page>) {
        pages.reverse();
        if let Some(first) = pages.last() {
            first.tell(desk);
            desk.open(Report { pages, battles: List::default() });
        }
    }
}

impl Screen for Report {
    fn is_window(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let Some(page) = self.pages.last() else { return };
        if ui.title_bar(&page.title) {
            // The whole climb counts, so its end must not go unseen.
            if let [end, _, ..] = &self.pages[..] {
                desk.mention(&end.note);
            }
            return desk.close();
        }
        let mut stage = ui.stage().inset(8, GAP_Y);
        let row = ui.cut_last_row(&mut stage);
        let battles = match ui.is_portrait() {
            true => stage.cut_bottom(stage.height - 132),
            false => stage.cut_right(BATTLES_WIDTH),
        };
        stage.cut_right(ui.by_layout(2 * GAP_X, 0));
        let table = stage.cut_bottom(ui.by_layout(84, 64));
        page.headline(ui, stage);
        page.table(ui, table.inset(0, 2));
        let is_opened = page.battles(ui, battles, &mut self.battles);

        let onward = if self.pages.len() > 1 { "snakes.next-arena" } else { "workbench.ok" };
        let buttons = [
            Button::new(ui.language.text("snakes.watch-battle")),
            Button::primary(ui.language.text(onward)),
        ];
        match ui.button_row(row, &buttons) {
            Some(0) => page.watch(desk, self.battles.selected),
            None if is_opened => page.watch(desk, self.battles.selected),
            Some(_) => {
                self.pages.pop();
                match self.pages.last() {
                    Some(next) => next.tell(desk),
                    None => desk.close(),
                }
            }
            None => {}
        }
    }
}

impl Page {
    fn verdict(&self, language: Language) -> String {
        let names: Vec<_> = self.played.entrants.iter().map(|snake| snake.name.as_str()).collect();
        verdict(language, &names, &self.played.points())
    }

    fn tell(&self, desk: &mut Desk) {
        let scores = self.played.entrants.iter().zip(self.played.points());
        let scores: Vec<_> =
            scores.map(|(snake, points)| format!("{} {points}", snake.name)).collect();
        desk.announce(format!("{}. {}. {}", self.title, scores.join(", "), self.note));
        desk.narrator.say(&self.verdict(desk.language()), Weight::Verdict);
    }

    fn headline(&self, ui: &mut Ui, mut area: Rect) {
        let top = area.cut_top(ui.by_layout(3, 2) * LINE_HEIGHT);
        ui.headline(top, &self.verdict(ui.language), ui.theme.accent);
        if let Some(winner) = self.played.winner() {
            let beside_note = ui.by_layout(2, 1) * art::PORTRAIT.x + GAP_X;
            let picture =
                area.cut_left(if self.note.is_empty() { area.width } else { beside_note });
            art::portrait(ui.canvas, picture, &self.played.entrants[winner]);
        }
        if !self.note.is_empty() {
            ui.centered_paragraph(area, &self.note, ui.theme.text);
        }
    }

    /// A row for each entrant with its points, also as a bar, and its change of rating.
    fn table(&self, ui: &mut Ui, mut area: Rect) {
        let heading = ui.language.text("snakes.points-rating");
        ui.label(area.cut_top(LINE_HEIGHT), heading, Align::Right, ui.theme.faint);
        let points = self.played.points();
        let most = points.iter().copied().max().unwrap_or(0).max(1);
        let rows = area.rows::<MAX_SEATS>(2);
        for (entrant, (snake, mut row)) in self.played.entrants.iter().zip(rows).enumerate() {
            art::swatch(ui.canvas, row.cut_left(2 * art::TILE.x + 4), Coat::of(snake, entrant));
            let name = row.cut_left(MAX_NAME_LENGTH as i32 * CHAR_WIDTH + 4);
            ui.label(name, &snake.name, Align::Left, ui.theme.text);
            let change = format!("{:+}", self.changes[entrant]);
            ui.label(row.cut_right(8 * CHAR_WIDTH), &change, Align::Right, ui.theme.text);
            ui.label(
                row.cut_right(4 * CHAR_WIDTH),
                &points[entrant].to_string(),
                Align::Right,
                ui.theme.accent,
            );
            ui.progress_bar(row.centered(row.width, 7), points[entrant] as f32 / most as f32);
        }
    }

    /// Lists the battles, and returns whether one was opened.
    fn battles(&self, ui: &mut Ui, mut area: Rect, list: &mut List) -> bool {
        let language = ui.language;
        let columns = &COLUMNS[..=self.played.entrants.len()];
        let heading = area.cut_top(LINE_HEIGHT + 2);
        let cells = |index: usize| {
            let name = language.format("snakes.battle-number", &[("number", &(index + 1))]);
            [name]
                .into_iter()
                .chain(self.played.rounds[index].lengths.iter().map(u32::to_string))
                .collect()
        };
        let outcome = ui.list(area, list, columns, self.played.rounds.len(), cells);
        if let Some(&(_, row)) = outcome.rows.first() {
            let places =
                Column::cells(columns, Rect { y: heading.y, height: heading.height, ..row });
            for (snake, mut place) in self.played.entrants.iter().zip(places.into_iter().skip(1)) {
                art::swatch(ui.canvas, place.cut_right(art::TILE.x), Coat::of(snake, 0));
            }
        }
        outcome.is_opened
    }

    fn watch(&self, desk: &mut Desk, battle: usize) {
        let round = &self.played.rounds[battle];
        let seated = round.seating.iter().map(|&entrant| self.played.entrants[entrant].clone());
        desk.narrator.hush();
        arena::review(desk, seated.collect(), round.seed);
    }
}
