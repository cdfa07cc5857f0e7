//! What the game screen says about the moment, to the eye and to a screen reader.

use crate::engine::Level;
use crate::screens::Launch;
use crate::screens::driver::{Driver, Rig};
use crate::session::Command;
use crate::store::MemoryStorage;
use crate::workbench::Key;

#[track_caller]
fn says(driver: &Driver, keys: [&str; 2]) {
    assert!(keys.iter().all(|key| driver.shows(key)), "{keys:?}");
}

#[test]
fn the_sentence_and_the_tip_follow_the_game() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.take_up(Level::Giga1, "f5 f6");
    says(&driver, ["turn.you", "tip.play"]);
    driver.press(Key::Left);
    says(&driver, ["turn.you", "tip.keyboard"]);
    driver.command(Command::Hint);
    driver.wait(5.0);
    says(&driver, ["turn.you", "tip.hint"]);
    driver.command(Command::Undo);
    says(&driver, ["turn.you", "tip.redo"]);
    driver.command(Command::Stop);
    driver.wait(5.0);
    driver.press(Key::Escape);
    says(&driver, ["turn.stopped", "tip.over"]);
    driver.win_against(Level::Giga1);
    driver.press(Key::Escape);
    says(&driver, ["turn.over", "tip.over"]);
}

#[test]
fn a_blocked_player_is_told_to_pass_and_the_blinking_comes_to_rest() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.take_up(Level::Giga1, "d3 c3 b3 b2 f5 a3 a1 c1");
    driver.wait(120.0);
    says(&driver, ["turn.you-must-pass", "tip.pass"]);
    assert_eq!(driver.wake_after, None);
}

#[test]
fn enter_plays_the_hint() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.take_up(Level::Giga1, "f5 f6");
    driver.type_text("t");
    driver.wait_until(|driver| driver.active().hint().is_some());
    let hint = driver.active().hint().unwrap();
    driver.press(Key::Enter);
    assert_eq!(driver.stored().game.moves()[2], hint.into());
}

#[test]
fn a_wide_window_lists_the_moves() {
    let mut driver = Driver::new(Rig::OTHERS[0]);
    driver.take_up(Level::Giga1, "");
    assert!(driver.shows("game.no-moves"));
    driver.click("f5");
    assert!(driver.shows("f5") && !driver.shows("game.no-moves"));
}

#[test]
fn a_screen_reader_hears_the_greeting_once() {
    let mut driver = Driver::launch(Rig::WINDOW, MemoryStorage::default(), Launch::default());
    let greeting = driver.context().narrator.caption().unwrap().to_owned();
    assert_eq!(driver.announcements().matches(&greeting).count(), 1);
}

#[test]
fn a_rematch_in_the_middle_of_a_game_asks_first() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.take_up(Level::Giga1, "f5 f6");
    driver.type_text("v");
    assert!(driver.shows("new.set-aside") && driver.stored().game.moves().len() == 2);
    driver.click("menu.rematch");
    assert!(driver.stored().game.moves().is_empty());
}
