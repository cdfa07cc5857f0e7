//! The coach's screens, used from the outside.

mod learning;
mod lesson;
mod puzzles;
mod review;
mod words;

use crate::coach::puzzle::tests::botched_ending;
use crate::engine::{ByColor, Color, Level, Position, Square};
use crate::records::{Ending, PlayerId, Seat, StoredGame, UndoRule};
use crate::screens::driver::{Driver, Rig};
use crate::workbench::Key;

pub const SEATS: ByColor<Seat> =
    ByColor { black: Seat::Player(PlayerId::GUEST), white: Seat::Computer(Level::Giga2) };

/// A first start, with a won ending in the history that Guest threw away.
pub fn with_a_botched_game() -> Driver {
    let mut stored = StoredGame::new(0, SEATS, botched_ending(), UndoRule::Free);
    stored.ending = Ending::PlayedOut;
    let mut driver = Driver::new(Rig::WINDOW);
    driver.store().save_game(&mut stored);
    driver.send([]);
    driver
}

/// The discs as a screen reader would find them.
pub fn on_board(driver: &mut Driver, to_move: Color) -> Position {
    let [black, white] = Color::ALL.map(|color| {
        let name = driver.preferences().color_name(color);
        Square::all().filter(|square| driver.find(&format!("{square}, {name}")).is_some()).collect()
    });
    Position::from_discs(black, white, to_move).unwrap()
}

#[track_caller]
pub fn wait_for_text(driver: &mut Driver, key_or_text: &str) {
    driver.wait_until(|driver| driver.shows(key_or_text));
}
