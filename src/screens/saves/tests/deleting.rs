//! Deleting games, and making room that way.

use super::*;

/// In the history of wins on the first twenty days of December, with the last one selected.
fn in_history(rig: Rig) -> Driver {
    let mut driver = Driver::new(rig);
    add_wins(driver.store(), PlayerId::GUEST, 0..20);
    driver.menu("history.title", "history.menu");
    driver
}

/// The days of December that have a stored game.
fn days(driver: &Driver) -> Vec<i64> {
    driver.games_in_store().iter().map(|game| (game.id.started() - DECEMBER_1) / DAY + 1).collect()
}

fn click_day(driver: &mut Driver, day: u8) {
    let dates = [format!("2026-12-{day}"), format!("{day}.12.2026")];
    let row = driver.gadgets.iter().find(|it| dates.iter().any(|date| it.label.contains(date)));
    driver.click_at(row.expect("the day is in view").area.center());
}

fn delete_ticked(driver: &mut Driver) {
    driver.click("deleting.yes");
    driver.look("deleting-question");
    driver.click("deleting.yes");
}

#[test]
fn the_delete_key_asks_about_one_game_and_a_slip_of_enter_keeps_it() {
    let mut driver = in_history(Rig::WINDOW);
    [Key::Down, Key::Delete, Key::Enter].into_iter().for_each(|key| driver.press(key));
    assert_eq!(days(&driver).len(), 20);
    driver.press(Key::Delete);
    assert_eq!(games_in(&driver.save_by("deleting.backup-first")).len(), 20);
    driver.click("deleting.yes");
    assert_eq!(days(&driver), (1..=18).chain([20]).collect::<Vec<_>>());
    assert!(!driver.shows("2026-12-19") && driver.announcements().contains("Games deleted: 1\n"));
}

#[test]
fn games_are_ticked_by_a_click_each() {
    for rig in Rig::every() {
        let mut driver = in_history(rig);
        driver.look("history-with-delete");
        driver.click("history.delete");
        [18, 19, 19].into_iter().for_each(|day| click_day(&mut driver, day));
        driver.look("deleting");
        delete_ticked(&mut driver);
        assert_eq!(days(&driver), (1..=17).chain([19]).collect::<Vec<_>>());
        assert!(driver.find("history.delete").is_some(), "the ticks are gone");
    }
}

#[test]
fn the_keyboard_ticks_games_and_escape_leaves_them_be() {
    let mut driver = in_history(Rig::WINDOW);
    driver.click("history.delete");
    driver.press(Key::Escape);
    driver.click("history.delete");
    [Key::Down, Key::Down, Key::Char(' '), Key::Delete].into_iter().for_each(|it| driver.press(it));
    driver.click("deleting.yes");
    assert_eq!(days(&driver), (1..=17).chain([19]).collect::<Vec<_>>());
}

#[test]
fn only_what_the_search_lists_is_deleted() {
    let mut driver = in_history(Rig::WINDOW);
    driver.click("history.delete");
    driver.click("deleting.all");
    driver.click("deleting.none");
    assert!(driver.find("deleting.yes").is_none());
    driver.click("deleting.all");
    driver.click("history.find");
    driver.type_text("12-0");
    delete_ticked(&mut driver);
    assert_eq!(days(&driver), (10..=20).collect::<Vec<_>>());
}

#[test]
fn deleting_the_game_on_the_table_clears_the_table() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.sit_down_before_a_win();
    [Key::Char('j'), Key::Delete].into_iter().for_each(|key| driver.press(key));
    driver.click("deleting.yes");
    assert!(driver.shows("history.empty"));
    driver.press(Key::Escape);
    assert!(driver.find("new.play").is_some() && driver.context().active.is_none());
    assert_eq!(driver.games_in_store(), []);
}

#[test]
fn the_notice_of_a_full_store_leads_to_room_for_what_was_waiting() {
    let mut driver = Driver::new(Rig::PHONE);
    add_wins(driver.store(), PlayerId::GUEST, 0..20);
    driver.fill_store();
    driver.sit_down_before_a_win();
    driver.click("workbench.ok");
    driver.click("f4");
    driver.wait_for("verdict.again");
    driver.click(SIGN);
    driver.click("saves.make-room");
    click_day(&mut driver, 18);
    driver.click("deleting.older");
    driver.look("making-room");
    delete_ticked(&mut driver);
    assert!(driver.find(SIGN).is_none() && driver.has_said("saves.all-saved"));
    assert_eq!(days(&driver), [19, 20, 25]);
    assert_eq!(driver.games_in_store()[2].ending, Ending::PlayedOut);
}
