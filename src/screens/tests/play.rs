//! Games by mouse and finger.

use crate::engine::{Color, Level, Position};
use crate::platform::{Channel, Request};
use crate::records::{Ending, Start};
use crate::screens::Launch;
use crate::screens::driver::{Driver, Rig};
use crate::store::MemoryStorage;
use crate::text::Language;
use crate::workbench::Key;

fn sounds(driver: &Driver, wanted: Channel) -> usize {
    let is_sound =
        |request: &&Request| matches!(request, Request::Play { channel, .. } if *channel == wanted);
    driver.requests.iter().filter(is_sound).count()
}

#[test]
fn the_title_has_a_greeting_and_four_discs_and_nobody_need_wait_for_them() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.wait(5.0);
    assert_eq!((sounds(&driver, Channel::Voice), sounds(&driver, Channel::Effects)), (1, 4));

    let mut hasty = Driver::playing(Rig::WINDOW);
    assert_eq!((hasty.seconds, hasty.opponent()), (0.0, Level::Giga1));
    assert_eq!(hasty.stored().game.start().with_to_move(Color::Black), Position::GIGA);
}

#[test]
fn the_first_disc_does_not_cut_the_floppy_off() {
    let mut driver = Driver::new(Rig::PHONE);
    driver.wait(5.0);
    assert_eq!(sounds(&driver, Channel::Effects), 5);
    assert!(!driver.requests.contains(&Request::Hush(Channel::Effects)));
}

#[test]
fn a_page_is_silent_until_the_disk_is_in() {
    let mut driver = Driver::launch(Rig::PHONE, MemoryStorage::default(), Launch::default());
    driver.wait(10.0);
    assert_eq!(sounds(&driver, Channel::Voice) + sounds(&driver, Channel::Effects), 0);
}

#[test]
fn a_whole_game_ends_in_a_verdict_and_a_click_in_it_starts_the_next() {
    for rig in Rig::ALL {
        let mut driver = Driver::new(rig);
        driver.click("menu.new-game");
        driver.click("new.level");
        driver.click("new.play");
        assert_eq!(driver.opponent(), Level::Giga2);
        driver.click_turns(60);
        driver.wait_for("verdict.again");
        driver.look("verdict");
        let finished = driver.stored();
        assert_eq!(finished.ending, Ending::PlayedOut);
        assert!(driver.announcements().contains(&driver.text("verdict.title")));

        assert_eq!(driver.shows("verdict.click-again"), !driver.rig.is_touched);
        driver.click("verdict.click-again");
        assert_eq!(
            (driver.stored().game.moves().len(), driver.stored().seats),
            (0, finished.seats)
        );
        assert_eq!(driver.context().store.history()[0].game, finished.game);
    }
}

#[test]
fn a_game_goes_on_after_a_restart() {
    let mut driver = Driver::playing(Rig::PHONE);
    driver.click_turns(3);
    let before = driver.stored();
    let mut driver = driver.restart();
    driver.look("title-continue");
    driver.press(Key::Enter);
    assert_eq!(driver.stored(), before);
    assert_ne!(driver.await_turn(), before.game.position(), "the computer still owed its move");
}

#[test]
fn a_new_game_says_where_the_old_one_goes() {
    let mut driver = Driver::playing(Rig::WINDOW);
    driver.click_turns(2);
    driver.menu("menu.game", "menu.new-game");
    driver.click("new.play");
    assert!(driver.announcements().contains(&driver.text("game.set-aside")));
    assert_eq!(driver.context().store.history()[0].ending, Ending::SetAside);
}

#[test]
fn end_asks_first() {
    let mut driver = Driver::playing(Rig::WINDOW);
    driver.await_turn();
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
    let mut driver = Driver::playing(Rig::WINDOW);
    driver.click("game.sound-on");
    let mut driver = driver.restart();
    driver.click("title.continue");
    driver.click_turns(2);
    driver.await_turn();
    driver.click("d4");
    driver.wait(0.5);
    assert!(driver.context().narrator.caption().is_some());
    assert_eq!(sounds(&driver, Channel::Voice) + sounds(&driver, Channel::Effects), 0);
}

#[test]
fn sound_can_be_switched_off_while_the_verdict_is_spoken() {
    let mut driver = Driver::playing(Rig::WINDOW);
    driver.click("game.end");
    driver.click("end.yes");
    driver.wait_until(|driver| driver.shows("verdict.stopped"));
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
    let mut driver = Driver::launch(Rig::WINDOW, MemoryStorage::default(), launch);
    driver.wait_for("Los!");
    driver.click("Los!");
    assert!(driver.find("Ton: aus").is_some());
    assert!(driver.restart().find("Sound: on").is_some());
}

#[test]
fn a_game_left_standing_asks_for_no_frames() {
    let mut driver = Driver::playing(Rig::WINDOW);
    driver.click_turns(2);
    driver.wait(120.0);
    assert_eq!(driver.wake_after, None);
}

#[test]
fn the_engine_plays_and_hints_from_a_balanced_opening() {
    let mut driver = Driver::new(Rig::WINDOW);
    let setup =
        crate::records::Setup { start: Start::Balanced, level: Level::Giga5, ..Default::default() };
    driver.command(crate::session::Command::Begin(setup));
    driver.wait_for("game.end");
    assert!(
        Color::ALL.map(|color| driver.stored().game.start().count(color)).iter().sum::<u8>() > 4
    );
    driver.click_turns(2);
    let position = driver.await_turn();
    driver.click("game.hint");
    driver.wait(1.0);
    driver.look("hint");
    assert!(position.legal_moves().contains(driver.active().hint().unwrap()));
}

#[test]
fn sound_is_switched_from_every_screen_at_every_size() {
    for rig in Rig::every() {
        let mut driver = Driver::launch(rig, MemoryStorage::default(), Launch::default());
        let way = ["disk.insert", "opponents.title", "workbench.close"];
        for step in way.into_iter().skip(usize::from(!rig.traits.is_browser)) {
            let was_on = driver.preferences().settings.sound;
            driver.click(if was_on { "game.sound-on" } else { "game.sound-off" });
            assert_ne!(driver.preferences().settings.sound, was_on, "{}: before {step}", rig.name);
            match step {
                "workbench.close" => driver.press(Key::Escape),
                _ => driver.click(step),
            }
        }
    }
}

#[test]
fn the_opening_is_named_while_it_lasts() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.take_up(Level::Giga1, "f5 d6 c3 d3 c4 g5");
    driver.wait(10.0);
    assert!(driver.shows("Opening: Tiger"));
    driver.click_turns(11);
    driver.wait(10.0);
    assert!(!driver.shows("Opening: "));
}
