//! The window's first start.

use crate::screens::Launch;
use crate::screens::driver::{Driver, Rig};
use crate::store::MemoryStorage;
use crate::workbench::Key;

fn start(rig: Rig, storage: MemoryStorage) -> Driver {
    Driver::launch(rig, storage, Launch { may_boot: true, ..Launch::default() })
}

#[test]
fn the_boot_leads_to_the_title_by_itself_and_plays_once() {
    for rig in [Rig::WINDOW, Rig::OTHERS[2]] {
        let mut driver = start(rig, MemoryStorage::default());
        driver.wait(1.0);
        driver.look("boot-disk");
        driver.wait(2.6);
        driver.look("boot-loading");
        assert!(driver.find("boot.skip").is_some());
        driver.wait(1.0);
        assert!(driver.find("new.play").is_some());
        assert!(start(rig, driver.storage).find("new.play").is_some());
    }
}

#[test]
fn a_key_or_a_click_skips_it_for_good_and_starts_no_game() {
    for skip in [|it: &mut Driver| it.press(Key::Enter), |it: &mut Driver| it.click("boot.skip")] {
        let mut driver = start(Rig::WINDOW, MemoryStorage::default());
        skip(&mut driver);
        assert!(driver.find("title.coach").is_some());
        assert!(start(Rig::WINDOW, driver.storage).find("title.coach").is_some());
    }
}
