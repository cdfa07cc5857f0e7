//! The final evaluation, moment by moment.

use crate::engine::Level;
use crate::platform::{Channel, Request};
use crate::records::PaletteChoice;
use crate::screens::driver::{Driver, Rig};
use crate::text::Language;
use crate::workbench::{Key, Rgb};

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

#[test]
fn the_last_word_follows_the_language() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.win_against(Level::Giga1);
    let before = driver.texts();
    driver.change_settings(|settings| settings.language = Some(Language::German));
    driver.wait(30.0);
    let after = driver.texts();
    let kept: Vec<_> = after.iter().filter(|it| it.contains(' ') && before.contains(it)).collect();
    assert!(kept.is_empty() && after.len() == before.len(), "{before:?} became {after:?}");
}

#[test]
fn blacks_share_of_the_bar_shows_in_high_contrast() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.change_settings(|settings| settings.palette = PaletteChoice::HighContrast);
    driver.win_against(Level::Giga1);
    driver.look("finale-high-contrast");
    // Black's share, and then that of the empty squares, as long as no disc and no square is.
    let edge = [[Rgb(0x000); 40], [Rgb(0x288); 40]];
    assert!(driver.picture().windows(80).any(|run| run == edge.as_flattened()));
}

#[test]
fn a_finished_game_is_gone_through_before_anyone_asks() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.win_against(Level::Greedy);
    driver.wait_for("review.open");
    driver.wait_until(|driver| {
        driver.store().practice(crate::records::PlayerId::GUEST).cards().len() == 1
    });
    assert_eq!(driver.store().games_to_search(crate::records::PlayerId::GUEST), []);
}
