//! The clocks, as the players see them.

use crate::engine::Color;
use crate::platform::Event;
use crate::records::{Ending, Mode, Party, Setup, TimeControl};
use crate::screens::driver::{Driver, Rig};
use crate::screens::records::History;
use crate::session::Command;
use crate::workbench::Key;

fn shows_board(driver: &Driver) -> bool {
    driver.find("d4").is_some()
}

#[test]
fn a_clock_is_chosen_read_paused_and_run_down_on_every_screen() {
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        driver.change_settings(|it| (it.sound, it.setup.begins) = (false, Some(Party::First)));
        driver.click("menu.new-game");
        driver.click("new.more");
        for _ in 0..3 {
            driver.click("clock.name");
            driver.look("clock-choice");
        }
        driver.click("new.play");
        driver.click_turns(3);
        driver.await_turn();
        driver.look("clocks");
        assert!(driver.shows("30:00") && shows_board(&driver));
        driver.click("game.pause");
        driver.look("clocks-paused");
        assert!(!shows_board(&driver));
        driver.click("clock.covered");
        assert!(shows_board(&driver));

        driver.type_text("n");
        driver.click("clock.name");
        driver.click("clock.name");
        driver.click("clock.own-title");
        (0..2)
            .for_each(|_| driver.click_at(driver.area_of("clock.minutes").moved(-60, 0).center()));
        driver.click("clock.increment");
        driver.look("clock-own");
        driver.click("workbench.ok");
        driver.click("new.play");
        let clocks = driver.stored().clocks.unwrap();
        assert_eq!(clocks.control, TimeControl { minutes: 1, increment: 3 });
        // The steady clock jumps, as nothing is drawn in between that was not drawn before.
        driver.wait_until(|driver| driver.shows("0:59"));
        driver.seconds += 50.0;
        driver.send([]);
        driver.look("clocks-short");
        driver.wait_until(|driver| driver.active().table().is_over());
        driver.look("clocks-up");
        driver.wait_for("verdict.again");
        driver.look("clocks-verdict");
        assert_eq!(driver.stored().ending, Ending::OutOfTime(Color::Black));
    }
}

#[test]
fn a_menu_covers_the_board_in_its_first_frame_and_a_hidden_tab_until_the_player_goes_on() {
    let mut driver = Driver::new(Rig::WINDOW);
    let clock = Some(TimeControl::BLITZ);
    driver.command(Command::Begin(Setup { mode: Mode::TwoPlayers, clock, ..Setup::default() }));
    driver.click_turns(2);
    assert!(driver.announcements().contains("Time left: Green 3:02, Red 3:02."));
    driver.wait(30.0);
    driver.send([]);
    let (before, square) = (driver.stored().clocks, driver.area_of("e5"));
    driver.press(Key::Function(10));
    assert!(driver.pixels(square).windows(2).all(|pair| pair[0] == pair[1]));
    driver.wait(500.0);
    assert_eq!(driver.wake_after, None);
    driver.press(Key::Escape);
    assert!(shows_board(&driver));
    driver.send([Event::Leaving]);
    driver.wait(500.0);
    let mut driver = driver.restart();
    driver.click("title.continue");
    driver.wait(500.0);
    assert_eq!((driver.stored().clocks, shows_board(&driver)), (before, false));
    driver.press(Key::Enter);
    driver.wait_for("verdict.again");
    driver.press(Key::Escape);
    driver.type_text("j");
    assert!(driver.shows("history.out-of-time"));
}

#[test]
fn closing_the_window_for_ones_own_time_changes_nothing() {
    let mut driver = Driver::new(Rig::WINDOW);
    for key in ["menu.new-game", "new.more", "clock.own-title", "clock.minutes"] {
        driver.click(key);
    }
    driver.press(crate::workbench::Key::Escape);
    driver.click("new.play");
    assert_eq!(driver.stored().clocks, None);
}

#[test]
fn studying_a_paused_game_is_help_and_the_history_says_who_resigned() {
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        let clock = Some(TimeControl::BLITZ);
        driver.command(Command::Begin(Setup { mode: Mode::TwoPlayers, clock, ..Setup::default() }));
        driver.click_turns(3);
        driver.click("game.pause");
        driver.menu("history.title", "replay.menu");
        assert!(driver.stored().assisted);
        driver.press(Key::Escape);
        driver.click("game.end");
        driver.look("end-for-two");
        let (name, language) =
            (driver.preferences().color_name(Color::Black), driver.preferences().language);
        driver.click(&language.format("end.resign-as", &[("name", &name)]));
        assert_eq!(driver.stored().ending, Ending::Resigned(Color::Black));
        driver.open(History::new(language));
        assert!(driver.shows("0:1") || driver.shows("0\n1"), "{:?}", driver.texts());
    }
}
