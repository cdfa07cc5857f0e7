//! A browser that may not keep the saves.

use super::*;
use crate::snakes::{Snake, built_in};

#[test]
fn a_browser_is_asked_to_keep_the_saves_once_there_is_something_to_keep() {
    let treasures: [fn(&mut Store); 3] = [
        |store| store.save_game(&mut game(PlayerId::GUEST, DECEMBER_1, 1)),
        |store| add_wins(store, PlayerId::GUEST, 0..1),
        |store| {
            let snake = Snake { name: "Kaa".into(), ..built_in("sniff").unwrap().clone() };
            store.update_club(|club| club.admit(snake));
        },
    ];
    for treasure in treasures {
        let mut driver = Driver::playing(Rig::PHONE);
        assert_eq!(driver.times_asked(&Request::KeepStorage), 0);
        treasure(driver.store());
        driver.wait(1.0);
        driver.change_settings(|settings| settings.volume = 1);
        assert_eq!(driver.times_asked(&Request::KeepStorage), 1);
        assert_eq!(driver.restart().times_asked(&Request::KeepStorage), 1);
    }
}

#[test]
fn the_risk_is_told_once_and_interrupts_no_game() {
    for rig in Rig::every().filter(|rig| rig.traits.is_browser) {
        let mut driver = Driver::new(rig);
        driver.sit_down_before_a_win();
        driver.send([Event::StorageAtRisk]);
        driver.click("f4");
        driver.wait_for("verdict.again");
        assert!(!driver.has_said("saves.may-be-erased"));
        driver.click("verdict.again");
        driver.click("ask-name.later");
        driver.wait_for("backup.offer");
        driver.look("may-be-erased");
        assert!(driver.shows("saves.may-be-erased"));
        assert_eq!(games_in(&driver.save_by("backup.offer")).len(), 1);

        let mut driver = driver.restart();
        driver.send([Event::StorageAtRisk]);
        driver.wait(10.0);
        assert!(!driver.has_said("saves.may-be-erased"));
    }
}

#[test]
fn a_notice_that_nobody_saw_comes_on_the_next_visit() {
    let mut driver = Driver::launch(Rig::PHONE, MemoryStorage::default(), Default::default());
    driver.send([Event::StorageAtRisk]);
    assert!(driver.find("disk.insert").is_some());
    let mut driver = driver.restart();
    driver.send([Event::StorageAtRisk]);
    assert!(driver.shows("saves.may-be-erased"));
}
