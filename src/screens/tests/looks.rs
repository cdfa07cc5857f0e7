//! Every screen fits, in both layouts and both languages.

use crate::engine::Level;
use crate::records::{MemoryStore, PaletteChoice};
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
        driver.click_turns(8);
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
        driver.look("stopped");
    }
}

#[test]
fn every_level_is_introduced() {
    for rig in Rig::ALL {
        let mut driver = Driver::new(rig);
        for level in Level::all().skip(Level::Giga1 as usize).chain(Level::all().take(2)) {
            assert!(driver.shows(&format!("level.{level}")));
            driver.look("level");
            driver.click("new.level");
        }
    }
}

#[test]
fn the_other_palettes_call_the_sides_black_and_white() {
    for (name, palette) in
        [("classic", PaletteChoice::Classic), ("contrast", PaletteChoice::HighContrast)]
    {
        let mut driver = Driver::new(Rig::WINDOW);
        driver.click("new.two-players");
        driver.click("new.play");
        driver.click_turns(12);
        driver.act(|desk| desk.change_settings(|settings| settings.palette = palette));
        driver.wait(1.0);
        driver.look(name);
        assert!(driver.shows("color.black") && driver.shows("color.white"));
    }
}
