//! The way from one opponent to the next.

use crate::engine::Level;
use crate::platform::Event;
use crate::records::{Party, Setup};
use crate::screens::driver::{Driver, Rig};
use crate::screens::parts::stars::tip;
use crate::session::Command;
use crate::workbench::Key;

#[test]
fn a_win_puts_the_next_opponent_on_the_title_and_its_stars_on_the_ladder() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.win_against(Level::Giga2);
    let mut driver = driver.restart();
    driver.wait(1.0);
    driver.click("opponents.title");
    assert!(
        ["Giga 2, 2 of 3 stars", "Giga 1, 0 of 3 stars"].iter().all(|it| driver.find(it).is_some())
    );
    driver.press(Key::Escape);
    driver.click("new.play");
    assert_eq!(driver.opponent(), Level::Giga2Half);
}

#[test]
fn the_second_loss_brings_a_tip() {
    let mut driver = Driver::playing(Rig::WINDOW);
    let advice = tip(driver.rig.traits.language, Level::Giga1);
    for is_due in [false, true] {
        driver.resign();
        assert_eq!(driver.shows(&advice), is_due);
        driver.click("verdict.again");
    }
}

#[test]
fn the_evaluation_is_opened_again_in_silence_and_as_it_ended() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.win_against(Level::Giga1);
    driver.wait(60.0);
    let ended = driver.picture();
    for way_back in ["game.result", "a1"] {
        driver.press(Key::Escape);
        driver.wait(1.0);
        driver.click(way_back);
        assert!(driver.shows("verdict.you-win") && driver.context().narrator.caption().is_none());
    }
    driver.send([Event::Input(crate::workbench::Input::Left)]);
    driver.wait(60.0);
    assert!(driver.picture() == ended && driver.wake_after.is_none());
}

#[test]
fn a_handicap_is_named_for_whoever_had_it() {
    for (party, words) in
        [(Party::First, "verdict.handicap-taken"), (Party::Second, "verdict.handicap-given")]
    {
        let mut driver = Driver::new(Rig::WINDOW);
        driver.command(Command::Begin(Setup {
            handicap: 1,
            handicap_for: party,
            ..Setup::default()
        }));
        driver.resign();
        assert!(driver.shows(words) && !driver.shows("verdict.assisted"));
    }
}

#[test]
fn playing_on_from_a_replay_keeps_sides_and_opponent() {
    for steps_back in 1..=2 {
        let mut driver = Driver::new(Rig::WINDOW);
        driver.take_up(Level::Greedy, "f5 f6 e6 f4");
        let seats = driver.stored().seats;
        driver.challenge(Level::Giga2);
        driver.type_text("j");
        driver.click("history.replay");
        driver.press(Key::End);
        (0..steps_back).for_each(|_| driver.press(Key::Left));
        driver.click("replay.play-on");
        driver.click("new.play");
        assert_eq!(
            (driver.stored().seats, driver.stored().game.moves().len()),
            (seats, 4 - steps_back)
        );
    }
}

#[test]
fn every_screen_on_the_way_comes_to_rest() {
    let mut driver = Driver::new(Rig::WINDOW);
    for key in [Key::Char('k'), Key::Enter, Key::Escape] {
        driver.wait(60.0);
        assert_eq!(driver.wake_after, None, "before {key:?}");
        driver.press(key);
    }
}

#[test]
fn history_calls_an_opponent_what_the_ladder_does() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.win_against(Level::Giga2Half);
    driver.press(Key::Escape);
    driver.menu("history.title", "history.menu");
    assert!(driver.shows("Grabby") && !driver.shows("Giga 2.5"));
}
