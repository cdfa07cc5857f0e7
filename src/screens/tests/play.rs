//! Games by mouse and finger.

use crate::engine::{Color, Level};
use crate::platform::{Channel, Request};
use crate::records::{Ending, MemoryStore, Seat, Start};
use crate::screens::Launch;
use crate::screens::driver::{Driver, Rig};
use crate::text::Language;

fn playing(rig: Rig) -> Driver {
    let mut driver = Driver::new(rig);
    driver.click("new.play");
    driver
}

fn sounds(driver: &Driver, wanted: Channel) -> usize {
    let is_sound =
        |request: &&Request| matches!(request, Request::Play { channel, .. } if *channel == wanted);
    driver.requests.iter().filter(is_sound).count()
}

#[test]
fn the_start_has_a_greeting_four_discs_and_then_the_question() {
    let driver = Driver::new(Rig::WINDOW);
    assert_eq!((sounds(&driver, Channel::Voice), sounds(&driver, Channel::Effects)), (1, 4));
    assert!(driver.shows("new.two-players"));
}

#[test]
fn a_page_is_silent_until_the_disk_is_in() {
    let mut driver = Driver::launch(Rig::PHONE, MemoryStore::default(), Launch::default());
    driver.wait(10.0);
    assert_eq!(sounds(&driver, Channel::Voice) + sounds(&driver, Channel::Effects), 0);
}

#[test]
fn a_whole_game_ends_in_a_verdict_and_a_click_in_it_starts_the_next() {
    for rig in Rig::ALL {
        let mut driver = Driver::new(rig);
        driver.click("new.level");
        driver.click("new.play");
        assert_eq!(driver.stored().seats.white, Seat::Computer(Level::Giga2));
        driver.click_turns(60);
        driver.wait_for("verdict.again");
        driver.look("verdict");
        let finished = driver.stored();
        assert_eq!(finished.ending, Ending::PlayedOut);
        assert!(driver.announcements().contains(&driver.text("verdict.title")));

        let button = driver.find("verdict.again").unwrap().area;
        driver.click_at(button.moved(0, -40).center());
        assert_eq!(
            (driver.stored().game.moves().len(), driver.stored().seats),
            (0, finished.seats)
        );
        assert_eq!(driver.desk().records.history()[0].game, finished.game);
    }
}

#[test]
fn a_double_click_counts_twice_only_on_a_gadget_that_stays() {
    for rig in Rig::ALL {
        let mut driver = Driver::new(rig);
        driver.double_click("new.level");
        driver.click("new.play");
        assert_eq!(driver.stored().seats.white, Seat::Computer(Level::Giga2Half));
    }
}

#[test]
fn a_click_on_a_note_only_takes_it_down() {
    let mut driver = playing(Rig::WINDOW);
    driver.await_turn();
    let top_square = driver.find("d1").unwrap().area.center();
    driver.act(|desk| desk.mention("A long note. ".repeat(20)));
    let now = driver.seconds;
    assert!(driver.desk().toast.covers(top_square, now));
    driver.requests.clear();
    driver.click_at(top_square);
    assert!(!driver.desk().toast.covers(top_square, now));
    driver.wait(0.5);
    assert_eq!(driver.announcements(), "", "the square beneath was not tried");
}

#[test]
fn a_game_goes_on_after_a_restart() {
    let mut driver = playing(Rig::PHONE);
    driver.click_turns(3);
    let before = driver.stored();
    let mut driver = driver.restart();
    assert_eq!(driver.stored(), before);
    assert_ne!(driver.await_turn(), before.game.position(), "the computer still owed its move");
}

#[test]
fn a_new_game_says_where_the_old_one_goes() {
    let mut driver = playing(Rig::WINDOW);
    driver.click_turns(2);
    driver.menu("menu.game", "menu.new-game");
    assert!(driver.shows("new.set-aside"));
    driver.click("new.play");
    assert_eq!(driver.desk().records.history()[0].ending, Ending::SetAside);
}

#[test]
fn end_asks_first_and_play_stands_still_meanwhile() {
    let mut driver = playing(Rig::WINDOW);
    driver.click_turns(1);
    let before = driver.stored();
    driver.click("game.end");
    driver.wait(30.0);
    driver.click("game.play-on");
    assert_eq!(driver.stored(), before);
    driver.click("game.end");
    driver.click("end.yes");
    driver.wait_for("verdict.again");
    assert_eq!(driver.stored().ending, Ending::Stopped);
}

#[test]
fn sound_off_is_silent_captioned_and_remembered() {
    let mut driver = playing(Rig::WINDOW);
    driver.click("game.sound-on");
    let mut driver = driver.restart();
    driver.click_turns(2);
    driver.await_turn();
    driver.click("d4");
    driver.wait(0.5);
    assert!(driver.desk().narrator.caption().is_some());
    assert_eq!(sounds(&driver, Channel::Voice) + sounds(&driver, Channel::Effects), 0);
}

#[test]
fn sound_can_be_switched_off_while_the_verdict_is_spoken() {
    let mut driver = playing(Rig::WINDOW);
    driver.click("game.end");
    driver.click("end.yes");
    driver.wait(0.5);
    driver.requests.clear();
    driver.click("game.sound-on");
    driver.wait(10.0);
    assert!(driver.requests.contains(&Request::Hush(Channel::Voice)));
    assert_eq!(sounds(&driver, Channel::Voice), 0);
    assert!(driver.shows("verdict.title"));
}

#[test]
fn flags_hold_for_one_start_only() {
    let launch = Launch { language: Some(Language::German), is_muted: true, ..Launch::default() };
    let mut driver = Driver::launch(Rig::WINDOW, MemoryStore::default(), launch);
    driver.wait_for("Los!");
    driver.click("Los!");
    assert!(driver.shows("Ton: aus"));
    assert!(driver.restart().shows("Sound: on"));
}

#[test]
fn a_game_left_standing_asks_for_no_frames() {
    let mut driver = playing(Rig::WINDOW);
    driver.click_turns(2);
    driver.wait(120.0);
    assert_eq!(driver.wake_after, None);
}

#[test]
fn the_engine_plays_and_hints_from_a_balanced_opening() {
    let mut driver = Driver::launch(Rig::WINDOW, MemoryStore::default(), Launch::default());
    driver
        .desk()
        .change_settings(|it| (it.setup.level, it.setup.start) = (Level::Giga5, Start::Balanced));
    driver.wait_for("new.play");
    driver.click("new.play");
    driver.wait_for("game.end");
    assert!(
        Color::ALL.map(|color| driver.stored().game.start().count(color)).iter().sum::<u8>() > 4
    );
    driver.click_turns(2);
    let position = driver.await_turn();
    driver.click("game.hint");
    driver.wait(1.0);
    driver.look("hint");
    assert!(position.legal_moves().contains(driver.table().hint().unwrap()));
}
