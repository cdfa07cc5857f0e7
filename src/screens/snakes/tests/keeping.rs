//! What outlasts Back, a reload and a friend's link.

use super::arena::with_a_bad_bet;
use super::*;

fn reload(driver: Driver) -> Driver {
    let mut driver = driver.restart();
    driver.send([Event::Link("snakes".into())]);
    driver
}

fn friends_link(name: &str) -> Event {
    Event::Link(built_in("cobra").unwrap().copy_called(name).to_link())
}

#[test]
fn a_newcomer_who_comes_by_a_friends_link_gets_the_lesson_and_keeps_their_place() {
    let mut driver = Driver::new(Rig::PHONE);
    driver.send([friends_link("Nag")]);
    driver.click("snakes.later");
    assert!(driver.shows("snakes.welcome"));
    driver.send([friends_link("Nagaina")]);
    driver.click("snakes.hatch-own");
    driver.type_text("Kaa");
    driver.press(Key::Enter);
    assert!(driver.shows("snakes.lesson-take"));

    let mut driver = reload(driver);
    driver.send([friends_link("Karait")]);
    driver.clicks(&["snakes.later", "snakes.file"]);
    assert!(driver.find("Snake: Kaa").is_some());
    driver.press(Key::Escape);
    assert_eq!(driver.club().fighters()[0].name, "Kaa");
    driver.send([friends_link("Karait")]);
    driver.clicks(&["snakes.meet", "snakes.choose"]);
    assert_eq!(driver.seated(), ["Kaa", "blank", "dozy", "Karait"]);
}

#[test]
fn a_line_up_and_a_placed_bet_outlast_back_and_a_reload() {
    let mut driver = with_a_bad_bet();
    driver.press(Key::Escape);
    assert!(driver.announcements().contains("Your bet waits for the next battle: 10 on Kaa."));
    let mut driver = reload(driver);
    driver.click("snakes.battle");
    assert!(driver.shows("Your bet: 10 on Kaa") && driver.club().coins == 100);
    driver.click("snakes.choose");
    assert_eq!(driver.seated(), ["Kaa", "champion", "dozy", "rattle"]);
}

#[test]
fn a_reload_during_a_bet_tells_once_how_the_battle_ended() {
    let mut driver = with_a_bad_bet();
    driver.click("snakes.start");
    let driver = reload(driver);
    driver.look("snakes-bet-after-reload");
    assert!(driver.shows("and champion won. You lose 10. Coins: 90"));
    assert!(reload(driver).find("snakes.league").is_some());
}

#[test]
fn an_empty_purse_is_refilled_for_the_next_bet() {
    let mut driver = start_with(Rig::WINDOW, "Kaa", "blank");
    driver.elsewhere(|club, _| club.coins = 0);
    driver.clicks(&["snakes.battle", "snakes.bets"]);
    assert!(driver.shows("Play coins: 100") && driver.announcements().contains("on the house"));
}

#[test]
fn reversis_greeting_is_not_heard_in_snake_battle() {
    let mut driver = Driver::launch(Rig::PHONE, MemoryStorage::default(), Launch::default());
    driver.send([Event::Link("snakes".into())]);
    driver.click("disk.insert");
    driver.wait_for("snakes.league");
    driver.wait(5.0);
    let is_voice = |it: &Request| matches!(it, Request::Play { channel: Channel::Voice, .. });
    assert!(!driver.requests.iter().any(is_voice));

    let mut driver = Driver::new(Rig::WINDOW);
    assert!(driver.context().narrator.is_speaking());
    driver.click("snakes.title");
    assert!(!driver.context().narrator.is_speaking());
}
