//! The window in which a snake is picked from the roster, and the rows that list snakes.

use super::art::{self, Coat};
use crate::screens::frame::dialog::{Dialog, Reply};
use crate::session::SnakeContext;
use crate::snakes::{Club, Snake, SnakeId};
use crate::workbench::{Column, List, Rect, Ui};

const WIDTH: i32 = 330;
/// A picture, the name, the rating and the arena.
const COLUMNS: [Column; 4] = [Column::left(3), Column::REST, Column::right(4), Column::right(7)];

pub struct Picker {
    title: &'static str,
    club: Club,
    /// The snakes that are not on offer.
    left_out: Vec<SnakeId>,
    list: List,
}

impl Picker {
    /// It starts at the favourite. `title` is a key.
    pub fn new(title: &'static str, context: &SnakeContext) -> Picker {
        Picker::without(Vec::new(), title, context)
    }

    pub fn without(left_out: Vec<SnakeId>, title: &'static str, context: &SnakeContext) -> Picker {
        let club = context.store.club();
        let favourite = context.selection.favourite(&club).id;
        let mut picker = Picker { title, club, left_out, list: List::default() };
        picker.list.selected = offer(&picker.club, &picker.left_out)
            .iter()
            .position(|it| it.id == favourite)
            .unwrap_or(0);
        picker
    }
}

impl Dialog for Picker {
    type Answer = Snake;

    fn show(&mut self, ui: &mut Ui) -> Reply<Snake> {
        let height = ui.by_shape(178, 254).min(ui.window_height());
        let window = ui.window(ui.language.text(self.title), WIDTH, height);
        let roster = offer(&self.club, &self.left_out);
        let picked = snake_list(ui, window.inside, &mut self.list, &self.club, &roster);
        Reply::of(picked.cloned(), window.is_closed)
    }
}

fn offer<'a>(club: &'a Club, left_out: &[SnakeId]) -> Vec<&'a Snake> {
    club.roster().filter(|snake| !left_out.contains(&snake.id)).collect()
}

/// Lists snakes with their ratings and arenas. Returns the one that was clicked or entered.
pub fn snake_list<'a>(
    ui: &mut Ui,
    area: Rect,
    list: &mut List,
    club: &Club,
    snakes: &[&'a Snake],
) -> Option<&'a Snake> {
    let language = ui.language;
    let cells = |index: usize| {
        let name = &snakes[index].name;
        let arena = club.ladder.arena_of(name).map(|arena| arena + 1);
        let arena = arena.map(|number| language.format("snakes.arena", &[("number", &number)]));
        vec![
            String::new(),
            name.clone(),
            club.career(name).rating.to_string(),
            arena.unwrap_or_default(),
        ]
    };
    let outcome = ui.list(area, list, &COLUMNS, snakes.len(), cells);
    for &(index, row) in &outcome.rows {
        let (snake, cells) = (snakes[index], Column::cells(&COLUMNS, row));
        ui.canvas.fill({ row }.cut_left(cells[1].x - row.x - 4), ui.theme.panel);
        art::swatch(ui.canvas, cells[0], Coat::of(snake));
        ui.hotspot(row, &snake.name);
    }
    let is_chosen = outcome.is_opened || outcome.is_picked && !ui.hand.uses_keyboard;
    snakes.get(list.selected).copied().filter(|_| is_chosen)
}
