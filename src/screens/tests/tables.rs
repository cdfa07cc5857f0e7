//! The opponents at their own tables.

use crate::engine::{Level, Square};
use crate::records::PaletteChoice;
use crate::screens::driver::{Driver, Rig};

/// Black is to move, and both have many moves.
const MIDDLE_GAME: &str = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7";

/// The opponent has been seen to weigh three moves.
fn thinking(rig: Rig, level: Level) -> Driver {
    let mut driver = Driver::new(rig);
    driver.change_settings(|settings| settings.sound = false);
    driver.take_up(level, MIDDLE_GAME);
    driver.click("d7");
    driver.wait_until(|driver| driver.active().weighed().len() >= 3);
    driver
}

#[test]
fn every_level_shows_the_moves_that_it_weighs_and_then_plays_one() {
    for level in Level::all() {
        let mut driver = thinking(Rig::OTHERS[0], level);
        driver.look(&format!("table-{level}"));
        let (position, mut weighed) = (driver.stored().game.position(), Vec::<Square>::new());
        while let Some(share) = driver.active().progress() {
            assert!(share > 0.0 && driver.active().weighed().len() >= weighed.len());
            weighed = driver.active().weighed().to_vec();
            driver.wait(0.02);
            driver.send([]);
        }
        let played = driver.stored().game.moves()[11].square().unwrap();
        assert!(weighed.contains(&played), "{level}");
        assert!(weighed.iter().all(|&square| position.legal_moves().contains(square)));
    }
}

#[test]
fn a_table_fits_every_shape() {
    let levels = Level::all().filter(|level| !matches!(level, Level::Giga1 | Level::Giga2));
    for (rig, level) in Rig::every().zip(levels) {
        thinking(rig, level).look_and_measure("table", &["game.end", "game.undo"]);
    }
}

#[test]
fn a_palette_takes_the_place_of_the_table() {
    let corner = |level, palette| {
        let mut driver = Driver::new(Rig::WINDOW);
        driver.change_settings(|settings| settings.palette = palette);
        driver.take_up(level, "");
        driver.pixels(driver.area_of("a1").inset(-8, -4))
    };
    for palette in [PaletteChoice::Plain, PaletteChoice::Classic, PaletteChoice::HighContrast] {
        assert!(corner(Level::Giga3Half, palette) == corner(Level::Giga1, palette));
    }
    let of_1988 = corner(Level::Giga1, PaletteChoice::Plain);
    assert!(corner(Level::Giga2, PaletteChoice::Original) == of_1988);
    assert!(corner(Level::Giga3Half, PaletteChoice::Original) != of_1988);
}
