//! The table of a match.

use super::page::Page;
use crate::audio::Tune;
use crate::narrator::Weight;
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::screens::snakes::arena::{Arena, Example};
use crate::screens::snakes::art;
use crate::screens::snakes::editor::Editor;
use crate::screens::snakes::scenery::Scenery;
use crate::screens::snakes::show::{headline_plate, plate};
use crate::session::SnakeContext;
use crate::snakes::{MAX_NAME_LENGTH, MAX_SEATS, winner};
use crate::workbench::{
    Align, Button, CHAR_WIDTH, Column, GAP_X, GAP_Y, LINE_HEIGHT, List, Rect, Ui,
};

const BATTLES_WIDTH: i32 = 272;
/// A battle's number and each entrant's length.
const COLUMNS: [Column; 1 + MAX_SEATS] =
    [Column::REST, Column::right(4), Column::right(4), Column::right(4), Column::right(4)];

/// It answers when the player wants to go on.
pub struct Report {
    page: Page,
    /// The key of the button that goes on.
    onward: &'static str,
    battles: List,
    is_told: bool,
    reply_to: ReplyTo<()>,
}

pub enum Command {
    Close,
    Watch,
    Study(Box<Example>),
    Onward,
}

impl Report {
    pub fn new(page: Page, onward: &'static str, reply_to: ReplyTo<()>) -> Report {
        Report { page, onward, battles: List::default(), is_told: false, reply_to }
    }
}

impl Screen for Report {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Snakes)
    }

    fn update(&mut self, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        if !std::mem::replace(&mut self.is_told, true) {
            let (page, verdict) = (&self.page, self.page.verdict(shell.language));
            shell.announce(format!("{}. {}", page.scores(page.played.rounds.len()), page.note));
            // The highlights may have just said so.
            if context.narrator.caption() != Some(&verdict) {
                context.narrator.say(&verdict, Weight::Verdict);
            }
        }
    }

    fn obey(&mut self, command: Command, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        match command {
            Command::Close => shell.close(),
            Command::Watch => {
                let (played, back) =
                    (&self.page.played, shell.reply_to(|it| Command::Study(Box::new(it))));
                let round = &played.rounds[self.battles.selected];
                context.narrator.hush();
                shell.open(
                    Arena::review(context, played.seated(round), round.seed, back)
                        .in_arena(self.page.arena),
                );
            }
            Command::Study(example) => Editor::open_at(*example, context, shell),
            Command::Onward => {
                self.reply_to.send(());
                shell.close();
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, _: &SnakeContext) -> Option<Command> {
        let page = &self.page;
        let closed = ui.title_bar(&page.title).then_some(Command::Close);
        let mut stage = ui.finger_stage().inset(8, GAP_Y);
        let (row, battles) = match ui.is_tall() {
            true => (ui.cut_last_row(&mut stage), stage.cut_bottom(stage.height - 150)),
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

        let buttons = [
            Button::new(ui.language.text("snakes.watch-battle")),
            Button::primary(ui.language.text(self.onward)),
        ];
        match ui.button_row(row, &buttons) {
            Some(0) => Some(Command::Watch),
            Some(_) => Some(Command::Onward),
            None => closed.or(is_opened.then_some(Command::Watch)),
        }
    }
}

impl Page {
    /// The verdict over the arena, in which the entrants stand.
    fn headline(&self, ui: &mut Ui, mut area: Rect) {
        let note = area.cut_bottom(if self.note.is_empty() { 0 } else { 2 * LINE_HEIGHT + 2 });
        let clip = ui.canvas.narrow_clip(area);
        Scenery::of(self.arena).landscape(ui, area, area.height - 14, 1);
        let count = self.played.entrants.len();
        for entrant in 0..count {
            let place = { area }.cut_bottom(art::PORTRAIT.y + 2).column(entrant, count, 0);
            self.figure(entrant, self.played.rounds.len())
                .draw(ui.canvas, place.centered(art::PORTRAIT.x, art::PORTRAIT.y));
        }
        ui.canvas.set_clip(clip);
        ui.canvas.frame(area, ui.theme.text);
        match area.height > art::PORTRAIT.y + 2 * LINE_HEIGHT + 4 {
            true => _ = headline_plate(ui, area.inset(2, 3), &self.verdict(ui.language)),
            false => plate(
                ui,
                area.inset(2, 1),
                &self.verdict(ui.language),
                Align::Center,
                ui.theme.accent,
            ),
        }
        if !self.note.is_empty() {
            ui.centered_paragraph(note, &self.note, ui.theme.text);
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
        let coats = self.coats();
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
            for (coat, place) in self.coats().into_iter().zip(&places[1..]) {
                art::swatch(ui.canvas, place.inset(-2, 0), coat);
            }
        }
        // A dash in its colour marks each battle's winner.
        for &(index, row) in &outcome.rows {
            if let Some(entrant) = winner(&self.played.rounds[index].lengths) {
                let cell = Column::cells(columns, row)[1 + entrant].cut_left(CHAR_WIDTH + 4);
                ui.canvas.fill(cell.centered(12, 5), ui.theme.dark);
                ui.canvas.fill(cell.centered(8, 3), art::shades(self.coats()[entrant].skin)[0]);
            }
        }
        outcome.is_opened
    }
}
