//! What a win brings: occasions, the question for the name, cups, the ending, and the film.

use crate::engine::Level;
use crate::platform::Request;
use crate::records::{PlayerId, Statistics};
use crate::screens::driver::{Driver, Rig};
use crate::workbench::{Key, Rgb};

/// Each shape, and in both languages.
const RIGS: [Rig; 5] = [Rig::ALL[1], Rig::ALL[3], Rig::OTHERS[0], Rig::OTHERS[4], Rig::SIDEWAYS];

fn silent(rig: Rig) -> Driver {
    let mut driver = Driver::new(rig);
    driver.change_settings(|settings| settings.sound = false);
    driver
}

fn written(driver: &Driver) -> &[u8] {
    let mut files = driver.requests.iter().filter_map(|request| match request {
        Request::WriteFile(file) => Some(&file.bytes),
        _ => None,
    });
    files.next_back().expect("a file was written")
}

#[test]
fn each_occasion_has_its_banner_and_then_the_opponent_asks_for_the_name() {
    for rig in RIGS {
        let mut driver = silent(rig);
        driver.wipe_out(Level::Giga7);
        for key in ["honour.wipe-out", "honour.first-win", "honour.third-star"] {
            driver.wait_until(|driver| driver.shows(key));
            driver.wait(0.9);
            driver.look(key);
            assert!(driver.announcements().contains(&driver.text(key)));
        }
        driver.wait_for("ask-name.later");
        driver.look("ask-name");
        driver.type_text("Zoë");
        driver.press(Key::Enter);
        driver.look("named");
        driver.press(Key::Escape);
        driver.wait(5.0);
        driver.click("game.result");
        driver.click("verdict.again");
        let zoe = driver.preferences().settings.setup.players[0];
        assert!(zoe != PlayerId::GUEST && driver.stored().color_of(zoe).is_some());
        assert_eq!(Statistics::of(zoe, &driver.context().store.history()).stars(Level::Giga7), 3);
    }
}

#[test]
fn a_hasty_winner_is_asked_too_and_then_gets_the_game_that_was_chosen() {
    let mut driver = silent(Rig::WINDOW);
    driver.wipe_out(Level::Giga1);
    driver.wait_for("Next: Giga 2");
    driver.click("Next: Giga 2");
    driver.type_text("Ben");
    driver.press(Key::Enter);
    let ben = driver.preferences().settings.setup.players[0];
    assert!(ben != PlayerId::GUEST && driver.stored().color_of(ben).is_some());
    assert_eq!(driver.opponent(), Level::Giga2);
}

#[test]
fn the_fourth_opponent_beaten_brings_a_cup_once() {
    for rig in [Rig::WINDOW, Rig::ALL[3], Rig::SIDEWAYS] {
        let mut driver = silent(rig);
        driver.change_settings(|settings| settings.reduced_motion = Some(true));
        [Level::Giga1, Level::Giga2, Level::Giga2Half]
            .into_iter()
            .for_each(|it| driver.win_against(it));
        for is_due in [true, false] {
            driver.wipe_out(Level::Giga3);
            driver.wait(30.0);
            assert_eq!(driver.shows("milestone.cup-1"), is_due);
            driver.look(&format!("milestone-{is_due}"));
            driver.see_out();
        }
    }
}

#[test]
fn beating_maxine_brings_the_ending_which_can_be_seen_again() {
    for rig in RIGS {
        let mut driver = silent(rig);
        driver.wipe_out(Level::Max);
        driver.wait_for("ask-name.later");
        driver.type_text("Maximiliane");
        driver.press(Key::Enter);
        driver.wait_until(|driver| driver.shows("ending.title"));
        driver.wait(3.0);
        driver.look("breakdown");
        driver.wait_until(|driver| driver.shows("ending.failure"));
        driver.look("alert");
        for level in Level::all() {
            driver.click("game.go-on");
            assert!(driver.shows(&rig.traits.language.level_name(level)));
            driver.seconds += 1.0;
            driver.send([]);
            driver.look(&format!("bow-{level}"));
        }
        driver.wait_for("ending.save");
        driver.wait(6.0);
        driver.look_and_measure("certificate", &["ending.save"]);
        assert!(driver.shows("Maximiliane") && driver.shows("64"));
        if rig.traits.is_browser {
            driver.click("ending.save");
            assert!(written(&driver).starts_with(b"\x89PNG"));
        }
        let mut driver = driver.restart();
        driver.type_text("k");
        driver.click("Maxine");
        driver.click("ending.title");
        driver.press(Key::Escape);
        assert!(driver.shows("Maximiliane"));
    }
}

#[test]
fn with_help_maxine_does_not_break_down() {
    let mut driver = silent(Rig::WINDOW);
    driver.win_against(Level::Giga1);
    driver.take_up(Level::Max, super::ONE_FROM_WIPE_OUT);
    driver.type_text("ur");
    driver.wait(1.0);
    driver.click("f4");
    driver.wait(60.0);
    assert!(driver.stored().stars() == 1 && driver.shows("verdict.you-win"));
}

#[test]
fn with_reduced_motion_the_ending_is_a_row_of_still_pictures() {
    let mut driver = silent(Rig::WINDOW);
    driver.change_settings(|settings| settings.reduced_motion = Some(true));
    driver.win_against(Level::Giga1);
    driver.wipe_out(Level::Max);
    driver.wait_for("ask-name.later");
    driver.press(Key::Escape);
    driver.wait_until(|driver| driver.shows("ending.title"));
    for _ in 0..4 {
        let before = driver.picture();
        driver.seconds += 0.9;
        driver.send([]);
        assert!(driver.picture() == before);
        driver.press(Key::Enter);
    }
    assert!(driver.shows("It all began in 1988"));
}

#[test]
fn the_film_of_a_game_decodes_to_every_move_and_ends_on_the_last_word() {
    let mut driver = silent(Rig::PHONE);
    driver.win_against(Level::Giga3Half);
    driver.click("film.title");
    driver.wait_until(|driver| driver.shows("film.ready"));
    driver.look("film");
    driver.click("share.save");
    if let Ok(folder) = std::env::var("GIGA_SCREENSHOTS") {
        std::fs::write(folder + "/film.gif", written(&driver)).unwrap();
    }
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames: Vec<_> =
        options.read_info(written(&driver)).unwrap().into_iter().map(Result::unwrap).collect();
    assert_eq!(frames.len(), 2 * 9 + 2);
    let white =
        |frame: &gif::Frame| frame.buffer.chunks(4).filter(|it| *it == Rgb(0xFFF).rgba()).count();
    assert!(white(&frames[19]) > 3000 && white(&frames[18]) < 300, "only the end has a bubble");
}
