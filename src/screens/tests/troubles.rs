//! Play goes on when the machine lacks something, and the player is told once.

use crate::engine::Level;
use crate::platform::{Event, Trouble};
use crate::screens::driver::{Driver, Rig};
use crate::store::StorageError;

fn times_told(driver: &Driver, key: &str) -> usize {
    driver.announcements().matches(&driver.text(key)).count()
}

#[test]
fn without_a_sound_device() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.send([Event::Trouble(Trouble::NoSound)]);
    driver.look("toast");
    driver.click("new.play");
    assert_eq!(times_told(&driver, "trouble.no-sound"), 1);
}

#[test]
fn with_a_full_disk() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.storage.set_failure(Some(StorageError::Full));
    driver.click("new.play");
    driver.click("workbench.ok");
    driver.click_turns(3);
    assert_eq!(times_told(&driver, "saves.full"), 1);
}

#[test]
fn without_the_engine() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.has_engine = false;
    driver.challenge(Level::Max);
    let begins = driver.active().is_persons_turn();
    driver.click_turns(begins.into());
    driver.wait_for("workbench.ok");
    driver.look("no-engine");
    driver.click("workbench.ok");
    driver.click_turns(3);
    assert_eq!(times_told(&driver, "trouble.no-engine"), 1);
    assert!(driver.stored().assisted, "a stand-in's game is not rated");
}
