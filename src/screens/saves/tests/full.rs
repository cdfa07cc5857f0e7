//! A store that refuses.

use super::*;
use crate::store::StorageError;

/// At the evaluation of a win that the store had no room for, with the notice dismissed.
fn win_unsaved(driver: &mut Driver) {
    driver.sit_down_before_a_win();
    driver.storage.set_failure(Some(StorageError::Full));
    driver.click("f4");
    assert!(driver.shows("saves.full"));
    driver.look("unsaved");
    driver.click("workbench.ok");
    driver.wait_for("verdict.again");
}

fn with_unsaved_win(rig: Rig) -> Driver {
    let mut driver = Driver::new(rig);
    win_unsaved(&mut driver);
    driver
}

fn wins_in_store(driver: &Driver) -> usize {
    driver.games_in_store().iter().filter(|game| game.ending == Ending::PlayedOut).count()
}

fn is_guarded(driver: &Driver) -> bool {
    let last = driver.requests.iter().rfind(|it| matches!(it, Request::GuardClosing(_)));
    last == Some(&Request::GuardClosing(true))
}

#[test]
fn each_time_that_the_store_fills_is_told_and_made_good_without_a_click() {
    let mut driver = Driver::new(Rig::PHONE);
    for wins in 1..=2 {
        win_unsaved(&mut driver);
        driver.wait(20.0);
        assert!(driver.find(SIGN).is_some() && is_guarded(&driver));
        assert!(!driver.has_said("saves.all-saved"));
        assert_eq!(wins_in_store(&driver), wins - 1);

        driver.storage.set_failure(None);
        driver.wait(4.0);
        assert!(driver.find(SIGN).is_none() && !is_guarded(&driver));
        assert!(driver.has_said("saves.all-saved"));
        assert_eq!(wins_in_store(&driver), wins);
        driver.requests.clear();
    }
}

#[test]
fn the_timer_runs_only_while_something_is_unsaved() {
    let mut driver = with_unsaved_win(Rig::WINDOW);
    driver.open(crate::screens::records::History::new(driver.rig.traits.language));
    driver.wait(60.0);
    assert!(driver.wake_after.is_some_and(|after| after > 0.0));
    driver.storage.set_failure(None);
    driver.wait(60.0);
    assert_eq!(driver.wake_after, None);
}

#[test]
fn leaving_saves_at_once_and_lifts_the_guard_in_the_same_frame() {
    let mut driver = with_unsaved_win(Rig::PHONE);
    driver.send([Event::Leaving]);
    assert!(is_guarded(&driver));
    driver.storage.set_failure(None);
    driver.send([Event::Leaving]);
    assert!(!is_guarded(&driver));
    assert_eq!(wins_in_store(&driver), 1);
}

#[test]
fn the_sign_stands_on_every_screen_and_hides_no_gadget() {
    for rig in Rig::every() {
        let mut driver = Driver::new(rig);
        let check = |driver: &mut Driver, name: &str| {
            driver.look(&format!("sign-{name}"));
            let sign = driver.area_of(SIGN);
            let overlapping =
                driver.gadgets.iter().filter(|it| !it.area.intersection(sign).is_empty());
            assert_eq!(overlapping.count(), 1, "{name}, {}", rig.name);
        };
        driver.storage.set_failure(Some(StorageError::Unavailable));
        driver.sit_down_before_a_win();
        assert!(driver.shows("saves.unavailable") && driver.find("saves.make-room").is_none());
        driver.click("workbench.ok");
        check(&mut driver, "board");
        driver.press(Key::Escape);
        check(&mut driver, "title");
        for (menu, item) in [("history.title", "history.menu"), ("menu.game", "snakes.title")] {
            driver.menu(menu, item);
            check(&mut driver, item);
            driver.press(Key::Escape);
        }
    }
}

#[test]
fn the_sign_explains_itself_by_click_or_key_and_its_backup_has_the_unsaved_game() {
    for rig in Rig::every() {
        let mut driver = with_unsaved_win(rig);
        driver.click(SIGN);
        driver.press(Key::Function(2));
        assert_eq!(games_in(&driver.save_by("backup.offer"))[0].ending, Ending::PlayedOut);
        assert!(driver.shows("saves.full"));
        driver.press(Key::Enter);
        assert!(driver.find("verdict.again").is_some(), "there was one window only");
    }
}

#[test]
fn the_explanation_goes_when_there_is_nothing_left_to_explain() {
    let mut driver = with_unsaved_win(Rig::WINDOW);
    driver.press(Key::Function(2));
    driver.storage.set_failure(None);
    driver.wait(4.0);
    driver.press(Key::Function(2));
    assert!(driver.find("verdict.again").is_some());
}

#[test]
fn every_way_out_of_the_window_warns_first() {
    let ways: [fn(&mut Driver); 4] = [
        |driver| driver.send([Event::CloseRequested, Event::CloseRequested]),
        |driver| driver.menu("menu.game", "menu.quit"),
        |driver| driver.press(Key::Command('q')),
        |driver| driver.press(Key::Escape),
    ];
    for (way, rig) in ways.into_iter().zip(Rig::ALL[..2].iter().cycle()) {
        let mut driver = Driver::new(*rig);
        driver.fill_store();
        driver.change_settings(|settings| settings.volume = 1);
        driver.click("workbench.ok");
        way(&mut driver);
        driver.look("unsaved-quit");
        assert!(driver.shows("saves.lost-on-quitting"));
        driver.press(Key::Enter);
        assert!(driver.find("new.play").is_some() && driver.times_asked(&Request::Quit) == 0);
        way(&mut driver);
        driver.click("saves.quit-anyway");
        assert_eq!(driver.times_asked(&Request::Quit), 1);
    }
}

#[test]
fn a_window_that_can_save_after_all_closes_without_a_question() {
    let mut driver = with_unsaved_win(Rig::WINDOW);
    driver.storage.set_failure(None);
    driver.send([Event::CloseRequested]);
    assert_eq!((driver.times_asked(&Request::Quit), wins_in_store(&driver)), (1, 1));
}
