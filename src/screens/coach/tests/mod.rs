//! The coach's screens, used from the outside.

mod lesson;
mod puzzles;
mod review;

use crate::engine::{Color, Position, Square};
use crate::screens::driver::{Driver, Rig};
use crate::workbench::Key;

/// A first start, with the New game requester closed.
fn at_the_board(rig: Rig) -> Driver {
    let mut driver = Driver::new(rig);
    driver.press(Key::Escape);
    driver
}

/// The discs as a screen reader would find them.
fn on_board(driver: &mut Driver, to_move: Color) -> Position {
    let [black, white] = Color::ALL.map(|color| {
        let name = driver.desk().color_name(color);
        Square::all().filter(|square| driver.find(&format!("{square}, {name}")).is_some()).collect()
    });
    Position::from_discs(black, white, to_move).unwrap()
}

#[track_caller]
fn wait_for_text(driver: &mut Driver, key_or_text: &str) {
    driver.wait_until(|driver| driver.shows(key_or_text));
}
