//! A scene around the snake's head that shows at once which card fires, and why.

use rand::Rng;
use rand::rngs::StdRng;

use super::draft::Draft;
use super::sheet::Sheet;
use crate::screens::snakes::art::{self, Coat};
use crate::screens::snakes::card_view::{self, cell_of, direction_name};
use crate::snakes::{
    Battle, Brain, Choice, Direction, Element, Fit, Mark, Snake, Spot, View, built_ins,
};
use crate::text::Language;
use crate::workbench::{Align, Button, Grid, Rect, Ui};

/// A tail to bite, by offset from the head.
const FIRST_SCENE: [((i32, i32), Element); 8] = [
    ((0, 1), Element::OwnBody),
    ((0, 2), Element::OwnBody),
    ((-1, 2), Element::OwnBody),
    ((-2, 2), Element::OwnTail),
    ((1, 0), Element::EnemyTail),
    ((2, 0), Element::EnemyBody),
    ((2, -1), Element::EnemyBody),
    ((2, -2), Element::EnemyHead),
];

pub struct TestField {
    view: View,
    sheet: Sheet,
}

impl Default for TestField {
    fn default() -> TestField {
        let mut view = View::default();
        for (offset, element) in FIRST_SCENE {
            Spot::at_offset(offset).inspect(|&spot| view.set(spot, element));
        }
        TestField::with(view)
    }
}

impl TestField {
    pub fn with(view: View) -> TestField {
        TestField { view, sheet: Sheet::default() }
    }

    pub fn fired(&self, draft: &Draft) -> Option<usize> {
        self.choice(draft).card
    }

    /// Draws the scene and lets the player paint on it with the brush's element.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, draft: &Draft, brush: Option<Mark>) {
        let (grid, skin) = (card_view::grid(area), draft.snake().skin);
        ui.raised(area, art::LAWN[0]);
        card_view::scene(ui.canvas, area, &self.view, skin);
        if ui.canvas.shows(area) {
            self.explain(ui, grid, draft);
        }

        let visible = |element| (element != Element::Empty).then_some(Mark::plain(element));
        let brush = brush.and_then(|mark| visible(mark.element));
        let names = ["snakes.test-field", "snakes.empty"].map(|key| ui.language.text(key));
        let view = self.view;
        if let Some(dab) = self.sheet.show(ui, grid, names, brush, |spot| visible(view.at(spot))) {
            self.view.set(dab.spot, dab.mark.map_or(Element::Empty, |mark| mark.element));
        }
    }

    /// Returns whether a new scene is wanted.
    pub fn buttons(&mut self, ui: &mut Ui, mut row: Rect) -> bool {
        let language = ui.language;
        ui.label(row.cut_left(88), language.text("snakes.test-field"), Align::Left, ui.theme.text);
        let labels = ["snakes.new-scene", "snakes.empty-scene"].map(|key| language.text(key));
        let worked = ui.button_row(row, &labels.map(Button::new));
        if worked == Some(1) {
            self.view = View::default();
        }
        worked == Some(0)
    }

    pub fn new_scene(&mut self, snake: &Snake, rng: &mut StdRng) {
        self.view = scene_from_a_battle(snake, rng);
    }

    /// What the snake does in the scene and, if the selected card has no part in it, why not.
    pub fn verdict(&self, language: Language, draft: &Draft) -> String {
        let choice = self.choice(draft);
        let Some(selected) = Fit::best(draft.card(), &self.view) else {
            return language.text("snakes.test-waits").to_owned();
        };
        let mut verdict = match (choice.card, self.firing_fit(draft)) {
            (Some(index), Some(fit)) => {
                let ways: Vec<_> =
                    choice.directions().map(|it| direction_name(language, it)).collect();
                let score = fit.score.unwrap_or(0);
                let key = match (score, ways.len()) {
                    (0, _) => "snakes.test-blank",
                    (_, 1) => "snakes.test-fires",
                    _ => "snakes.test-tie",
                };
                language.format(
                    key,
                    &[
                        ("number", &(index + 1)),
                        ("score", &score),
                        ("way", &ways[0]),
                        ("ways", &ways.len()),
                    ],
                )
            }
            _ => language.text("snakes.test-random").to_owned(),
        };
        if choice.card != Some(draft.selected()) {
            let key =
                if selected.score.is_some() { "snakes.test-later" } else { "snakes.test-fails" };
            verdict += " ";
            verdict += &language.format(key, &[("number", &(draft.selected() + 1))]);
        }
        verdict
    }

    fn choice(&self, draft: &Draft) -> Choice {
        Brain::new(draft.snake().deck.cards()).choose(&self.view)
    }

    fn firing_fit(&self, draft: &Draft) -> Option<Fit> {
        Fit::best(&draft.snake().deck.cards()[self.fired(draft)?], &self.view)
    }

    /// Frames what agrees with the card that fires, crosses what the selected card misses, and
    /// points the way.
    fn explain(&self, ui: &mut Ui, grid: Grid, draft: &Draft) {
        let agreeing = self.firing_fit(draft).map(|fit| fit.agreeing).unwrap_or_default();
        let miss = Fit::best(draft.card(), &self.view).filter(|fit| fit.score.is_none());
        for spot in Spot::around_head() {
            let cell = cell_of(grid, spot);
            if agreeing.contains(spot) {
                ui.canvas.frame(cell, ui.theme.good);
            }
            if miss.is_some_and(|fit| fit.disagreeing.contains(spot)) {
                art::sign(ui.canvas, cell.centered(art::TILE.x, art::TILE.y), "not");
            }
        }
        let head = cell_of(grid, Spot::HEAD);
        for direction in self.choice(draft).directions() {
            let (x, y) = direction.offset();
            let edge = head.moved(x * head.width * 5 / 8, y * head.height * 5 / 8);
            art::tile(
                ui.canvas,
                edge.centered(art::TILE.x, art::TILE.y),
                "arrow",
                direction,
                Coat::default(),
            );
        }
    }
}

/// What the snake saw at some moment of a practice battle, with an enemy's tail in sight if any was.
fn scene_from_a_battle(snake: &Snake, rng: &mut StdRng) -> View {
    let sparring_partner = &built_ins()[built_ins().len() / 2];
    let mut battle =
        Battle::new(&[snake, sparring_partner, sparring_partner, sparring_partner], rng.random());
    let (mut scene, mut candidates) = (battle.field().view(0), 0);
    while battle.ending().is_none() && battle.field().is_alive(0) {
        let view = battle.field().view(0);
        let sees_tail = Spot::around_head().any(|spot| view.at(spot) == Element::EnemyTail);
        if sees_tail && Direction::ALL.into_iter().any(|direction| view.is_legal(direction)) {
            candidates += 1;
            if rng.random_ratio(1, candidates) {
                scene = view;
            }
        }
        battle.step();
    }
    scene
}
