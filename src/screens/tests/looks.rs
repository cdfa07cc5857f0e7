//! Every screen fits, in both layouts and both languages.

use crate::records::MemoryStore;
use crate::screens::Launch;
use crate::screens::driver::{Driver, Rig};
use crate::workbench::Key;

#[test]
fn the_main_screens_fit() {
    Driver::launch(Rig::PHONE, MemoryStore::default(), Launch::default()).look("disk");
    for rig in Rig::ALL {
        let mut driver = Driver::new(rig);
        driver.look("new-game");
        driver.click("new.play");
        for _ in 0..8 {
            driver.wait_until(|driver| driver.desk().table.as_ref().unwrap().is_persons_turn());
            let square =
                driver.desk().table.as_ref().unwrap().position().legal_moves().next().unwrap();
            driver.click(&square.to_string());
        }
        driver.wait(0.2);
        driver.look("flip");
        driver.wait(3.0);
        driver.click("d4");
        driver.wait(0.6);
        driver.look("game");
        driver.press(Key::Function(10));
        driver.look("menu");
        driver.type_text("o");
        driver.look("options");
        driver.press(Key::Escape);
        driver.press(Key::Function(1));
        driver.look("help");
        driver.press(Key::Escape);
        driver.click("game.end");
        driver.look("end");
        driver.click("end.yes");
        driver.wait_for("verdict.again");
        driver.look("verdict");
    }
}
