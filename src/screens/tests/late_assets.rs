//! The page before its later packs have arrived.

use crate::assets::WITHHELD;
use crate::engine::Level;
use crate::platform::Event;
use crate::screens::driver::{Driver, Rig};
use crate::store::{MemoryStorage, Store};
use crate::text::Language;

fn deliver(driver: &mut Driver) {
    WITHHELD.set(&[]);
    driver.send([Event::PackArrived]);
}

#[test]
fn a_late_screen_waits_behind_a_note_and_opens_by_itself() {
    for rig in Rig::ALL {
        WITHHELD.set(&["late"]);
        let mut driver = Driver::new(rig);
        driver.click("snakes.title");
        assert!(driver.shows("loading.rest"));
        driver.click("workbench.cancel");
        driver.click("snakes.title");
        driver.wait(7.0);
        assert!(driver.shows("loading.slow"));
        driver.look("waiting");
        deliver(&mut driver);
        driver.click("snakes.battle");
    }
}

#[test]
fn any_opponent_plays_a_whole_game_without_them() {
    WITHHELD.set(&["de", "late"]);
    let mut driver = Driver::new(Rig::WINDOW);
    driver.win_against(Level::Greedy);
    driver.wait_for("review.open");
    driver.look("test-card");
}

#[test]
fn a_language_that_is_still_loading_says_so_and_comes_by_itself() {
    WITHHELD.set(&["de"]);
    let mut driver = Driver::new(Rig::WINDOW);
    driver.change_settings(|settings| settings.language = Some(Language::German));
    let note = crate::platform::Request::Announce("Deutsch wird noch geladen.".into());
    assert!(driver.requests.contains(&note));
    assert_eq!(driver.preferences().language, Language::English);
    deliver(&mut driver);
    assert_eq!(driver.preferences().language, Language::German);
}

#[test]
fn a_backup_that_comes_first_is_imported_afterwards() {
    WITHHELD.set(&["late"]);
    let mut driver = Driver::new(Rig::WINDOW);
    let mut elsewhere = Store::open(Box::new(MemoryStorage::default()));
    elsewhere.add_player("Anna", 0).unwrap();
    driver.send([Event::Pasted(elsewhere.backup())]);
    assert!(driver.shows("loading.backup"));
    deliver(&mut driver);
    assert_eq!(driver.store().players().len(), 2);
}
