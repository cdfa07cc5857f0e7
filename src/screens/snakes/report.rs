//! The results of a match, or of a climb's matches one after another.

use super::arena::Arena;
use super::art::{self, Coat};
use super::verdict::verdict;
use crate::narrator::Weight;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::SnakeContext;
use crate::snakes::{MAX_NAME_LENGTH, MAX_SEATS, Match, Snake};
use crate::text::Language;
use crate::workbench::{
    Align, Button, CHAR_WIDTH, Column, GAP_X, GAP_Y, LINE_HEIGHT, List, Rect, Ui,
};

const BATTLES_WIDTH: i32 = 272;
/// A battle's number and each entrant's length.
const COLUMNS: [Column; 1 + MAX_SEATS] =
    [Column::REST, Column::right(4), Column::right(4), Column::right(4), Column::right(4)];

pub struct Page {
    pub title: String,
    pub played: Match,
    /// Each entrant's change of rating, or none for a match that is only shown again.
    pub changes: Vec<i32>,
    /// What the match means for the ladder.
    pub note: String,
}

pub struct Report {
    /// The pages to come, with the one on show last.
    pages: Vec<Page>,
    battles: List,
    is_told: bool,
}

pub enum Command {
    Close,
    Watch,
    Onward,
}

impl Report {
    pub fn new(mut pages: Vec<Page>) -> Report {
        pages.reverse();
        Report { pages, battles: List::default(), is_told: false }
    }

    /// A match from a passport.
    pub fn again(language: Language, played: Match) -> Report {
        let [title, note] =
            ["snakes.match", "snakes.was-replay"].map(|key| language.text(key).into());
        Report::new(vec![Page { title, played, changes: Vec::new(), note }])
    }
}

impl Screen for Report {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        match self.pages.last() {
            Some(page) if !std::mem::replace(&mut self.is_told, true) => page.tell(context, shell),
            Some(_) => {}
            None => shell.close(),
        }
    }

    fn obey(&mut self, command: Command, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        match (command, &self.pages[..]) {
            (Command::Watch, [.., page]) => shell.open(page.replay(self.battles.selected, context)),
            (Command::Onward, _) => (_, self.is_told) = (self.pages.pop(), false),
            // The whole climb counts, so its end must not go unseen.
            (_, [end, _, ..]) => {
                shell.mention(&end.note);
                shell.close();
            }
            _ => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, _: &SnakeContext) -> Option<Command> {
        let page = self.pages.last()?;
        let closed = ui.title_bar(&page.title).then_some(Command::Close);
        let mut stage = ui.finger_stage().inset(8, GAP_Y);
        let (row, battles) = match ui.is_tall() {
            true => (ui.cut_last_row(&mut stage), stage.cut_bottom(stage.height - 132)),
            false if ui.is_sideways() => {
                let mut battles = stage.cut_right(stage.width / 2);
                (ui.cut_last_row(&mut battles), battles)
            }
            false => (ui.cut_last_row(&mut stage), stage.cut_right(BATTLES_WIDTH)),
        };
        stage.cut_right(ui.by_shape(2 * GAP_X, 0));
        let table = stage.cut_bottom(ui.by_shape(84, 64));
        page.headline(ui, stage);
        page.table(ui, table.inset(0, 2));
        let is_opened = page.battles(ui, battles, &mut self.battles);

        let onward = if self.pages.len() > 1 { "snakes.next-arena" } else { "workbench.ok" };
        let buttons = [
            Button::new(ui.language.text("snakes.watch-battle")),
            Button::primary(ui.language.text(onward)),
        ];
        match ui.button_row(row, &buttons) {
            Some(0) => Some(Command::Watch),
            Some(_) => Some(Command::Onward),
            None => closed.or(is_opened.then_some(Command::Watch)),
        }
    }
}

impl Page {
    fn verdict(&self, language: Language) -> String {
        verdict(language, &self.played.entrants, &self.played.points())
    }

    fn tell(&self, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        let scores = self.played.entrants.iter().zip(self.played.points());
        let scores: Vec<_> =
            scores.map(|(snake, points)| format!("{} {points}", snake.name)).collect();
        shell.announce(format!("{}. {}. {}", self.title, scores.join(", "), self.note));
        context.narrator.say(&self.verdict(shell.language), Weight::Verdict);
    }

    fn headline(&self, ui: &mut Ui, mut area: Rect) {
        let top = area.cut_top(ui.by_shape(3, 2) * LINE_HEIGHT);
        ui.headline(top, &self.verdict(ui.language), ui.theme.accent);
        if let Some(winner) = self.played.winner() {
            let beside_note = ui.by_shape(2, 1) * art::PORTRAIT.x + GAP_X;
            let picture =
                area.cut_left(if self.note.is_empty() { area.width } else { beside_note });
            let skin = Coat::of_rivals(&self.played.entrants)[winner].skin;
            art::portrait(
                ui.canvas,
                picture,
                &Snake { skin, ..self.played.entrants[winner].clone() },
            );
        }
        if !self.note.is_empty() {
            ui.centered_paragraph(area, &self.note, ui.theme.text);
        }
    }

    /// A row for each entrant with its points, also as a bar, and its change of rating.
    fn table(&self, ui: &mut Ui, mut area: Rect) {
        let mut heading = area.cut_top(LINE_HEIGHT);
        let change_width = if self.changes.is_empty() { 0 } else { 8 * CHAR_WIDTH };
        if change_width > 0 {
            let rating = ui.language.text("snakes.rating");
            ui.label(heading.cut_right(change_width), rating, Align::Right, ui.theme.faint);
        }
        ui.label(heading, ui.language.text("snakes.points"), Align::Right, ui.theme.faint);
        let coats = Coat::of_rivals(&self.played.entrants);
        let points = self.played.points();
        let most = points.iter().copied().max().unwrap_or(0).max(1);
        let rows = area.rows::<MAX_SEATS>(2);
        for (entrant, (snake, mut row)) in self.played.entrants.iter().zip(rows).enumerate() {
            art::swatch(ui.canvas, row.cut_left(2 * art::TILE.x + 4), coats[entrant]);
            let name = row.cut_left(MAX_NAME_LENGTH as i32 * CHAR_WIDTH + 4);
            ui.label(name, &snake.name, Align::Left, ui.theme.text);
            if let Some(change) = self.changes.get(entrant) {
                let place = row.cut_right(change_width);
                ui.label(place, &format!("{change:+}"), Align::Right, ui.theme.text);
            }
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
            for (coat, place) in
                Coat::of_rivals(&self.played.entrants).into_iter().zip(&places[1..])
            {
                art::swatch(ui.canvas, place.inset(-2, 0), coat);
            }
        }
        outcome.is_opened
    }

    fn replay(&self, battle: usize, context: &SnakeContext) -> Arena {
        let round = &self.played.rounds[battle];
        let seated = round.seating.iter().map(|&entrant| self.played.entrants[entrant].clone());
        Arena::review(context, seated.collect(), round.seed)
    }
}
