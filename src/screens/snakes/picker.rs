//! The window in which a snake is picked from the roster, and the rows that list snakes.

use super::art::{self, Coat};
use crate::screens::{Desk, Screen};
use crate::snakes::{Club, Snake};
use crate::workbench::{Column, List, Rect, Ui};

const WIDTH: i32 = 330;
/// A picture, the name, the rating and the arena.
const COLUMNS: [Column; 4] = [Column::left(3), Column::REST, Column::right(4), Column::right(7)];

type Action = Box<dyn FnOnce(&mut Desk, Snake)>;

pub struct Picker {
    title: &'static str,
    list: List,
    action: Option<Action>,
}

/// Lets the player pick a snake, starting at the favourite, and then acts on it.
pub fn pick(desk: &mut Desk, title: &'static str, action: impl FnOnce(&mut Desk, Snake) + 'static) {
    let club = desk.records.club();
    let favourite = desk.snakes.favourite(&club);
    let mut list = List::default();
    list.selected = club.roster().position(|snake| snake == favourite).unwrap_or(0);
    desk.open(Picker { title, list, action: Some(Box::new(action)) });
}

impl Screen for Picker {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let window = ui.window(ui.language.text(self.title), WIDTH, ui.by_layout(178, 254));
        let club = desk.records.club();
        let roster: Vec<_> = club.roster().collect();
        let picked = snake_list(ui, window.inside, &mut self.list, &club, &roster);
        if let Some((snake, action)) = picked.and_then(|snake| Some((snake, self.action.take()?))) {
            desk.close();
            action(desk, snake.clone());
        } else if window.is_closed {
            desk.close();
        }
    }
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
        art::swatch(ui.canvas, cells[0], Coat::of(snake, 0));
        ui.hotspot(row, &snake.name);
    }
    let is_chosen = outcome.is_opened || outcome.is_picked && !ui.hand.uses_keyboard;
    snakes.get(list.selected).copied().filter(|_| is_chosen)
}
