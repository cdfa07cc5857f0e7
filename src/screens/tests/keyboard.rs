//! Games by keyboard alone, and what a screen reader hears of them.

use crate::engine::Level;
use crate::platform::{Event, Request};
use crate::records::{Ending, Mode, Setup};
use crate::screens::driver::{Driver, Rig};
use crate::session::Command;
use crate::workbench::{Input, Key};

fn tab_to(driver: &mut Driver, label: &str) {
    let is_reached = (0..30).any(|_| {
        driver.press(Key::Tab);
        driver.announcements().ends_with(label)
    });
    assert!(is_reached, "no {label} in {}", driver.announcements());
}

/// Two people on the 1988 start.
fn two_players() -> Driver {
    let mut driver = Driver::new(Rig::WINDOW);
    for label in ["Two players\n", "At this screen\n", "Play\n"] {
        tab_to(&mut driver, label);
        driver.press(Key::Enter);
    }
    assert_eq!(driver.preferences().settings.setup.mode, Mode::TwoPlayers);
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
fn escape_leads_to_the_title_and_offers_to_leave_and_a_slip_of_enter_does_not() {
    let mut driver = two_players();
    driver.press(Key::Escape);
    assert!(driver.shows("title.continue"));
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

#[test]
fn enter_alone_leads_from_the_title_to_the_board_and_from_a_win_to_the_next_opponent() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.press(Key::Enter);
    assert_eq!(driver.opponent(), Level::Giga1);
    driver.win_against(Level::Giga1);
    let heard = driver.announcements();
    assert!(["You win!", "3 of 3 stars", "(+200)"].iter().all(|it| heard.contains(it)), "{heard}");
    driver.press(Key::Enter);
    assert_eq!(driver.opponent(), Level::Giga2);
}

#[test]
fn the_ladder_is_walked_by_arrows_and_tells_of_each_opponent() {
    let mut driver = Driver::new(Rig::WINDOW);
    [Key::Char('k'), Key::Down, Key::Down].into_iter().for_each(|key| driver.press(key));
    let level = Level::all().nth(Level::Giga1.rank() + 8).unwrap();
    assert!(driver.announcements().contains(driver.rig.traits.language.level_description(level)));
    driver.press(Key::Enter);
    assert_eq!(driver.opponent(), level);
}

#[test]
fn a_watched_game_is_paused_by_key_and_by_menu() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.command(Command::Begin(Setup { mode: Mode::Watch, ..Setup::default() }));
    driver.type_text("p");
    driver.wait(10.0);
    assert_eq!(driver.stored().game.moves(), []);
    driver.menu("menu.game", "game.pause");
    driver.wait(10.0);
    assert_ne!(driver.stored().game.moves(), []);
}

/// Keeps `key` down for two seconds.
fn hold(driver: &mut Driver, key: Key) {
    driver.press(key);
    for _ in 0..20 {
        driver.wait(0.1);
        driver.send([Event::KeyHeld(key)]);
    }
}

#[test]
fn a_held_key_stays_on_its_screen() {
    let mut driver = two_players();
    hold(&mut driver, Key::Escape);
    assert!(driver.shows("title.continue") && !driver.shows("quit.question"));

    let mut driver = Driver::new(Rig::WINDOW);
    driver.type_text("o");
    driver.requests.clear();
    hold(&mut driver, Key::Tab);
    assert!(driver.announcements().lines().count() > 9, "Tab repeats");
    hold(&mut driver, Key::Command('v'));
    assert_eq!(driver.requests.iter().filter(|it| **it == Request::Paste).count(), 1);
}

#[test]
fn a_key_pressed_twice_counts_twice_only_on_what_stays() {
    let mut driver = two_players();
    let again = |driver: &mut Driver, seconds, key| {
        driver.wait(seconds);
        driver.send([Event::Input(Input::Key(key))]);
    };
    driver.press(Key::Escape);
    again(&mut driver, 0.2, Key::Escape);
    assert!(!driver.shows("quit.question"));
    again(&mut driver, 0.3, Key::Escape);
    assert!(driver.shows("quit.question"));
    driver.press(Key::Char('s'));
    again(&mut driver, 0.1, Key::Char('s'));
    assert!(driver.preferences().settings.sound);
}

#[test]
fn help_shows_the_controls_of_the_screen_that_it_was_opened_on() {
    let mut driver = two_players();
    driver.menu("menu.help", "help.controls");
    assert!(driver.shows("Mouse and finger") && !driver.shows("On the study board"));
    driver.press(Key::Escape);
    driver.menu("history.title", "replay.menu");
    driver.press(Key::Function(1));
    assert!(driver.shows("On the study board") && !driver.shows("Mouse and finger"));
}

#[test]
fn full_screen_is_one_key_away_on_every_screen() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.menu("menu.options", "machine.full-screen");
    driver.type_text("o");
    hold(&mut driver, Key::Function(11));
    assert_eq!(driver.requests.iter().filter(|it| **it == Request::ToggleFullScreen).count(), 2);
}
