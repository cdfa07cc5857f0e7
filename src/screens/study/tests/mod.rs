//! The study board, used from the outside.

mod analysis;
mod picture;
mod preparation;
mod review;
mod set_up;
mod variations;

use super::StudyBoard;
use crate::coach::review::tests::{CLOSE_GAME, ending, replay};
use crate::engine::{Color, Game, Position};
use crate::platform::{Event, Request};
use crate::records::{Ending, StoredGame, UndoRule};
use crate::screens::coach::tests::{SEATS, on_board, wait_for_text};
use crate::screens::driver::{Driver, Rig};
use crate::workbench::Key;

fn board_of(driver: &mut Driver, stored: &StoredGame) -> StudyBoard {
    let language = driver.preferences().language;
    StudyBoard::of_stored(stored, driver.store(), language)
}

fn open_review(rig: Rig, game: &Game) -> Driver {
    let mut driver = Driver::new(rig);
    let mut stored = StoredGame::new(0, SEATS, game.clone(), UndoRule::Free);
    stored.ending = if game.position().is_over() { Ending::PlayedOut } else { Ending::Stopped };
    let board = board_of(&mut driver, &stored);
    driver.open(board);
    driver.press(Key::End);
    driver.type_text("y");
    driver
}

fn pasted(rig: Rig, text: &str) -> Driver {
    let mut driver = Driver::new(rig);
    driver.send([Event::Pasted(text.to_owned())]);
    driver
}

#[track_caller]
fn expect_board(driver: &mut Driver, position: Position) {
    driver.wait(2.0);
    assert_eq!(on_board(driver, position.to_move()), position);
}

fn copied(driver: &Driver) -> String {
    let text = |request: &Request| match request {
        Request::Copy(text) => Some(text.clone()),
        _ => None,
    };
    driver.requests.iter().rev().find_map(text).expect("something was copied")
}
