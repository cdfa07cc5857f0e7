//! Games by keyboard alone, and what a screen reader hears of them.

use crate::platform::Request;
use crate::records::{Ending, Mode};
use crate::screens::driver::{Driver, Rig};
use crate::workbench::Key;

/// Two people on the 1988 start.
fn two_players() -> Driver {
    let mut driver = Driver::new(Rig::WINDOW);
    while !driver.announcements().ends_with("2 players\n") {
        driver.press(Key::Tab);
    }
    driver.press(Key::Enter);
    while !driver.announcements().ends_with("Play\n") {
        driver.press(Key::BackTab);
    }
    driver.press(Key::Enter);
    assert_eq!(driver.desk().settings().setup.mode, Mode::TwoPlayers);
    driver
}

#[test]
fn typed_squares_play_a_whole_game() {
    let mut driver = two_players();
    driver.take_turns(70, |driver, square| {
        driver
            .type_text(&square.map_or("p".to_owned(), |square| square.to_string().to_uppercase()));
    });
    driver.wait_for("verdict.again");
    assert_eq!(driver.stored().ending, Ending::PlayedOut);
}

#[test]
fn the_arrows_move_a_spoken_cursor_and_enter_places() {
    let mut driver = two_players();
    let square = driver.await_turn().legal_moves().next().unwrap();
    let to_corner = [[Key::Left; 8], [Key::Up; 8]].concat();
    let to_square =
        [vec![Key::Right; square.column().into()], vec![Key::Down; square.row().into()]];
    to_corner.into_iter().chain(to_square.concat()).for_each(|key| driver.press(key));
    driver.look("cursor");
    assert!(driver.announcements().ends_with(&format!("{square}, legal move\n")));
    driver.press(Key::Enter);
    assert_eq!(driver.stored().game.moves(), [square.into()]);
    assert!(driver.announcements().contains(&format!(" plays {square}. ")));
}

#[test]
fn a_digit_alone_plays_nothing() {
    let mut driver = two_players();
    driver.type_text("12345678");
    assert_eq!(driver.stored().game.moves(), []);
}

#[test]
fn escape_offers_to_leave_and_a_slip_of_enter_does_not() {
    let mut driver = two_players();
    [Key::Escape, Key::Enter].into_iter().for_each(|key| driver.press(key));
    assert!(!driver.requests.contains(&Request::Quit));
    [Key::Escape, Key::Left, Key::Enter].into_iter().for_each(|key| driver.press(key));
    assert!(driver.requests.contains(&Request::Quit));
}

#[test]
fn the_menus_work_by_arrows() {
    let mut driver = two_players();
    [Key::Function(10), Key::Left, Key::Enter].into_iter().for_each(|key| driver.press(key));
    assert!(driver.shows("The aim"));
}
