//! The coach: the review of a game, puzzles, and a first lesson.

mod demonstration;
mod errand;
mod lesson;
mod puzzles;
mod review;
mod stage;
#[cfg(test)]
mod tests;
mod words;

pub use lesson::Lesson;
pub use review::ReviewScreen;

use super::Desk;
use super::menus::{Action, item};
use crate::table::Table;
use crate::workbench::{Item, Key};
use puzzles::Puzzles;

pub fn menu_items(desk: &Desk) -> Vec<Item<Action>> {
    vec![
        item(desk, "coach.review", review_table)
            .key(Key::Char('y'))
            .enabled(desk.table_is(Table::is_over)),
        item(desk, "coach.puzzles", Puzzles::open).key(Key::Char('z')),
        item(desk, "coach.lesson", Lesson::open),
    ]
}

fn review_table(desk: &mut Desk) {
    if let Some(mut stored) = desk.table.as_ref().map(|table| table.stored().clone()) {
        ReviewScreen::open_stored(desk, &mut stored);
    }
}
