//! The final evaluation, moment by moment.

use crate::engine::Level;
use crate::platform::{Channel, Request};
use crate::screens::driver::{Driver, Rig};
use crate::workbench::Key;

fn counting() -> Driver {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.take_up(Level::Giga1, "");
    driver.click_turns(40);
    driver.wait_until(|driver| driver.shows("verdict.counting"));
    driver
}

#[test]
fn a_key_that_is_meant_cuts_the_count_short() {
    let mut driver = counting();
    driver.wait(0.7);
    assert!(driver.shows("verdict.counting"));
    driver.press(Key::Enter);
    driver.wait(0.1);
    assert!(!driver.shows("verdict.counting") && driver.stored().ending.is_final());
}

#[test]
fn each_new_star_sounds_once() {
    let mut driver = Driver::new(Rig::WINDOW);
    let mut sounds_of_a_win = || {
        driver.take_up(Level::Giga1, super::ONE_FROM_WIPE_OUT);
        driver.click("f4");
        driver.wait_until(|driver| driver.shows("verdict.you-win"));
        driver.requests.clear();
        driver.wait(10.0);
        let is_effect =
            |it: &&Request| matches!(it, Request::Play { channel: Channel::Effects, .. });
        driver.requests.iter().filter(is_effect).count()
    };
    assert_eq!([sounds_of_a_win(), sounds_of_a_win()], [3, 0]);
}

#[test]
fn the_first_rating_is_no_change_of_one() {
    let mut driver = Driver::playing(Rig::WINDOW);
    for is_first in [true, false] {
        driver.resign();
        assert_eq!(driver.shows("verdict.first-rating"), is_first);
        driver.click("verdict.again");
    }
}

#[test]
fn a_loser_chooses_another_opponent_from_the_ladder() {
    for rig in [Rig::WINDOW, Rig::PHONE] {
        let mut driver = Driver::playing(rig);
        driver.resign();
        driver.wait_for("opponents.title");
        assert!(driver.shows("Too hard? Try Toastie"));
        driver.click("opponents.title");
        driver.click("Toastie");
        driver.click("new.play");
        assert_eq!(driver.opponent(), Level::Random);
    }
}
