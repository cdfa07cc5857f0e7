//! The end of a climb that has won something: a new home, or the crown.

use crate::audio::{Effect, SnakeEffect};
use crate::narrator::Weight;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::snakes::art::{self, Coat, Figure};
use crate::screens::snakes::scenery::{Scenery, arena_title};
use crate::screens::snakes::show::{fireworks, headline_plate};
use crate::session::SnakeContext;
use crate::snakes::{Climb, Fortune, Snake, Stage};
use crate::text::Language;
use crate::workbench::{Button, GAP_Y, LINE_HEIGHT, Point, Rect, Rgb, Ui};

/// Seconds in which the crown comes down, and for which the winner hops.
const CROWNING: f64 = 1.6;
const HOPPING: f64 = 5.0;
const PODIUM: [Rgb; 3] = [Rgb(0xFFB), Rgb(0xFD2), Rgb(0xC80)];

pub struct Ceremony {
    /// The highest that was won.
    stage: Stage,
    ousted: String,
    pub words: String,
    began_at: Option<f64>,
}

impl Screen for Ceremony {
    type Command = ();
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, context: &mut SnakeContext, shell: &mut Shell<()>) {
        if self.began_at.is_none() {
            self.began_at = Some(shell.now.seconds);
            let is_champion = self.stage.is_at_top();
            context.narrator.play(&if is_champion {
                Effect::Snake(SnakeEffect::Champion)
            } else {
                Effect::Win
            });
            context.narrator.say(&self.words, Weight::Verdict);
        }
    }

    fn obey(&mut self, (): (), _: &mut SnakeContext, shell: &mut Shell<()>) {
        shell.close();
    }

    fn show(&mut self, ui: &mut Ui, context: &SnakeContext) -> Option<()> {
        let (language, is_champion) = (ui.language, self.stage.is_at_top());
        let closed = ui.title_bar(&arena_title(language, self.stage.arena));
        let (room, mut stage) = (ui.room(), ui.finger_stage().inset(6, 3));
        let row = ui.cut_last_row(&mut stage);
        let words = stage.cut_bottom(ui.by_shape(2, 4) * LINE_HEIGHT + 2 * GAP_Y);
        let floor = stage.bottom() - GAP_Y;
        let moves = !context.preferences.reduces_motion;
        let seconds = self.began_at.filter(|_| moves).map_or(f64::INFINITY, |at| ui.now - at);
        Scenery::of(self.stage.arena).landscape(ui, room, floor - room.y - 56, 2);
        fireworks(ui, room, seconds, if is_champion { 26 } else { 8 });
        let clip = ui.canvas.narrow_clip(room);
        self.figures(
            ui,
            Rect { y: floor - 2 * art::PORTRAIT.y, height: 2 * art::PORTRAIT.y, ..stage },
            seconds,
        );
        ui.canvas.set_clip(clip);

        headline_plate(
            ui,
            stage,
            language.text(if is_champion { "snakes.champion" } else { "snakes.new-home" }),
        );
        let words = words.centered(words.width.min(560), words.height);
        ui.raised(words, ui.theme.background);
        ui.centered_paragraph(words.inset(6, 0), &self.words, ui.theme.text);
        (ui.lone_button(row, Button::primary(language.text("workbench.ok"))) || closed)
            .then_some(())
    }
}

impl Ceremony {
    pub fn of(climb: &Climb, language: Language) -> Option<Ceremony> {
        let highest = climb.stages.iter().find(|it| Some(it.arena) == climb.highest_won());
        let (stage, ousted) = (highest?.clone(), climb.ousted.clone()?);
        let key = if stage.is_at_top() { "snakes.crowned" } else { "snakes.moves-in" };
        let words = language.format(
            key,
            &[("name", &climb.challenger), ("number", &(stage.arena + 1)), ("ousted", &ousted)],
        );
        Some(Ceremony { stage, ousted, words, began_at: None })
    }

    /// The winner in the middle of `row`, and beside it the snake that has to go.
    fn figures(&self, ui: &mut Ui, row: Rect, seconds: f64) {
        let (snakes, width) = (&self.stage.played.entrants, 2 * art::PORTRAIT.x);
        let coats = Coat::of_rivals(snakes);
        let figure = |index: usize| Figure::of(&snakes[index]).in_skin(coats[index].skin);
        let mut place = row.centered(width, row.height);
        let is_ousted = |snake: &Snake| snake.name == self.ousted;
        if let Some(ousted) = snakes.iter().position(is_ousted) {
            let gone = (seconds.min(HOPPING) / HOPPING * 20.0) as i32 * 2;
            let aside = ui.by_shape(width + 20 + gone, width - 10 + gone / 4);
            figure(ousted).feeling(Fortune::Trailing).draw(ui.canvas, place.moved(aside, -14));
        }
        let is_champion = self.stage.is_at_top();
        if is_champion {
            let mut podium = place.inset(-8, 0).cut_bottom(18);
            ui.canvas.fill(podium.inset(-2, -1), ui.theme.dark);
            PODIUM
                .into_iter()
                .zip([2, 10, 6])
                .for_each(|(colour, rows)| ui.canvas.fill(podium.cut_top(rows), colour));
            let star = place.centered(16, 14);
            ui.canvas.large_text(Point::new(star.x, place.bottom() - 16), "★", 2, ui.theme.accent);
            art::large_picture(ui.canvas, place.moved(-ui.by_shape(width, width - 26), 18), "cup");
            place.y -= 16;
        }
        if seconds < HOPPING {
            ui.animate();
        }
        let is_waiting = is_champion && seconds < CROWNING;
        let hop =
            if seconds < HOPPING && !is_waiting { (seconds * 6.0).sin().abs() * 3.9 } else { 0.0 };
        let winner = figure(0).feeling(if is_waiting { Fortune::Leading } else { Fortune::Glad });
        winner.crowned(is_champion && !is_waiting).draw(ui.canvas, place.moved(0, -2 * hop as i32));
        if is_waiting {
            let height = ((1.0 - seconds / CROWNING) * 45.0) as i32 * 2;
            art::large_picture(ui.canvas, place.moved(0, -height).sized(width, 36), "crown");
        }
    }
}
