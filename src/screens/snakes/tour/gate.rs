//! The way into an arena: its scenery, and a word from each resident.

use super::page::Page;
use crate::audio::{Effect, SnakeEffect, Tune};
use crate::narrator::Weight;
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::screens::parts::bubble::bubble;
use crate::screens::snakes::art::{self, Figure};
use crate::screens::snakes::scenery::{Scenery, arena_title};
use crate::screens::snakes::show::{fireworks, headline_plate, plate};
use crate::session::SnakeContext;
use crate::snakes::{Club, Fortune, Snake};
use crate::text::Language;
use crate::workbench::{Align, Button, GAP_Y, LINE_HEIGHT, Rect, Ui};

/// Seconds on the ladder.
const CLIMB: f64 = 1.4;

/// It answers whether the player wants to see the match's highlights.
pub struct Gate {
    arena: usize,
    residents: Vec<Snake>,
    /// Without one, the player is only looking in.
    challenger: Option<Snake>,
    /// It has won the arena below.
    has_climbed: bool,
    began_at: Option<f64>,
    reply_to: ReplyTo<bool>,
}

/// What a resident has to say for itself.
fn resident_line(language: Language, snake: &Snake) -> &'static str {
    match snake.is_built_in() {
        true => language.text(&format!("snakes.resident-{}", snake.name)),
        false => {
            let lines = language.variants("snakes.resident-by-right");
            &lines[snake.name.len() % lines.len()]
        }
    }
}

impl Screen for Gate {
    type Command = Option<bool>;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Snakes)
    }

    fn update(&mut self, context: &mut SnakeContext, shell: &mut Shell<Option<bool>>) {
        if self.began_at.is_none() {
            self.began_at = Some(shell.now.seconds);
            context.narrator.hush();
            if let Some(news) = self.news(shell.language).filter(|_| self.has_climbed) {
                context.narrator.play(&Effect::Snake(SnakeEffect::Climb));
                context.narrator.say(&news, Weight::Verdict);
            }
        }
    }

    fn obey(
        &mut self,
        answer: Option<bool>,
        _: &mut SnakeContext,
        shell: &mut Shell<Option<bool>>,
    ) {
        answer.inspect(|&watches| self.reply_to.send(watches));
        shell.close();
    }

    fn show(&mut self, ui: &mut Ui, context: &SnakeContext) -> Option<Option<bool>> {
        let language = ui.language;
        let closed = ui.title_bar(language.text("snakes.league"));
        let mut stage = ui.finger_stage().inset(4, 3);
        let row = ui.cut_last_row(&mut stage).inset(2, 0).moved(-2, 0);
        let moves = self.has_climbed && !context.preferences.reduces_motion;
        let seconds = self.began_at.filter(|_| moves).map_or(f64::INFINITY, |at| ui.now - at);
        let (places, horizon) = self.places(ui, stage);
        self.scene(ui, &places, horizon, seconds);

        let below = headline_plate(ui, stage, &arena_title(language, self.arena));
        self.news(language).inspect(|news| plate(ui, below, news, Align::Center, ui.theme.text));
        for (snake, &(figure, words)) in self.residents.iter().zip(&places) {
            match seconds < CLIMB {
                true => ui.read_out(format!("{}: {}", snake.name, resident_line(language, snake))),
                false => introduce(ui, snake, figure, words),
            }
        }
        if self.challenger.is_none() {
            return (ui.lone_button(row, Button::primary(language.text("workbench.ok"))) || closed)
                .then_some(None);
        }
        let buttons = [
            Button::new(language.text("snakes.to-table")),
            Button::primary(language.text("snakes.watch-match")),
        ];
        ui.button_row(row, &buttons).map(|index| Some(index == 1)).or(closed.then_some(None))
    }
}

impl Gate {
    pub fn before(page: &Page, has_climbed: bool, reply_to: ReplyTo<bool>) -> Gate {
        let mut residents = page.played.entrants.clone();
        residents.iter_mut().zip(page.coats()).for_each(|(snake, coat)| snake.skin = coat.skin);
        let challenger = Some(residents.remove(0));
        Gate { arena: page.arena, residents, challenger, has_climbed, began_at: None, reply_to }
    }

    pub fn visit(arena: usize, club: &Club) -> Gate {
        let residents = club
            .ladder
            .residents(arena)
            .iter()
            .filter_map(|name| club.find(name))
            .cloned()
            .collect();
        Gate {
            arena,
            residents,
            challenger: None,
            has_climbed: false,
            began_at: None,
            reply_to: ReplyTo::nobody(),
        }
    }

    fn news(&self, language: Language) -> Option<String> {
        let key = if self.has_climbed { "snakes.climbs-up" } else { "snakes.challenges" };
        Some(language.format(
            key,
            &[("name", &self.challenger.as_ref()?.name), ("number", &(self.arena + 1))],
        ))
    }

    /// Where each resident stands and speaks, and last the challenger. And the row of the horizon.
    fn places(&self, ui: &Ui, mut stage: Rect) -> (Vec<(Rect, Rect)>, i32) {
        let (size, count) = (art::PORTRAIT, self.residents.len());
        if ui.is_tall() {
            let rows = stage.cut_bottom(count as i32 * (size.y + 5));
            let resident = |index| {
                let mut row = rows.row(index, count, 2);
                (row.cut_left(size.x), row.sized(row.width - 4, row.height))
            };
            let challenger = stage.cut_bottom(size.y + 2).centered(size.x, size.y);
            return (
                (0..count).map(resident).chain([(challenger, challenger)]).collect(),
                challenger.y + 12,
            );
        }
        let words =
            stage.cut_bottom(if ui.is_sideways() { 4 } else { 5 } * LINE_HEIGHT + 2 * GAP_Y);
        let figures = stage.cut_bottom(2 * size.y).inset(-4, 0);
        let columns = count + usize::from(self.challenger.is_some());
        let place = |index: usize| {
            let column = (index + columns - count) % columns;
            (figures.column(column, columns, 0), words.column(column, columns, 6))
        };
        ((0..columns).map(place).collect(), figures.y + 34)
    }

    /// At first the arena below sinks out of sight, while the challenger is on the ladder.
    fn scene(&self, ui: &mut Ui, places: &[(Rect, Rect)], horizon: i32, seconds: f64) {
        let (room, scale) = (ui.room(), ui.by_shape(2, 1));
        let share = (seconds / CLIMB).min(1.0);
        let above = (f64::from(room.height) * (1.0 - share * share * (3.0 - 2.0 * share))) as i32;
        let clip = ui.canvas.narrow_clip(room);
        Scenery::of(self.arena).landscape(ui, room.moved(0, -above), horizon - room.y, scale);
        if share < 1.0 {
            Scenery::of(self.arena - 1).landscape(
                ui,
                room.moved(0, room.height - above),
                horizon - room.y,
                scale,
            );
            ui.animate();
        }
        fireworks(ui, room, seconds - CLIMB, 5);
        for (snake, (place, _)) in self.residents.iter().zip(places) {
            Figure::of(snake).draw(ui.canvas, place.moved(0, -above));
        }
        if let (Some(snake), Some(&(place, words))) = (&self.challenger, places.last()) {
            if self.has_climbed {
                art::ladder(
                    ui.canvas,
                    Rect { y: place.center().y - above, height: room.height, ..place },
                    scale,
                );
            }
            let sway = if share < 1.0 { 2 * scale * ((seconds * 8.0) as i32 % 2) } else { 0 };
            let fortune = if self.has_climbed { Fortune::Glad } else { Fortune::Leading };
            Figure::of(snake).feeling(fortune).draw(ui.canvas, place.moved(sway, 0));
            if !ui.is_tall() {
                plate(ui, words, &snake.name, Align::Center, ui.theme.accent);
            }
        }
        ui.canvas.set_clip(clip);
    }
}

fn introduce(ui: &mut Ui, snake: &Snake, figure: Rect, mut words: Rect) {
    let line = resident_line(ui.language, snake);
    if ui.is_tall() {
        return bubble(ui, words, figure, &format!("{}: {line}", snake.name));
    }
    plate(ui, words.cut_top(LINE_HEIGHT + 1), &snake.name, Align::Center, ui.theme.text);
    ui.read_out(&snake.name);
    words.cut_top(2);
    bubble(ui, words, figure, line);
}
