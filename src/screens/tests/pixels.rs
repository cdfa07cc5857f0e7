//! Where the pixels are the product.

use std::collections::BTreeSet;

use crate::engine::{Color, Level};
use crate::records::PaletteChoice;
use crate::screens::board::Palette;
use crate::screens::driver::{Driver, Rig};
use crate::workbench::{Rect, Rgb, Theme};

fn count(driver: &Driver, area: Rect, color: Rgb) -> usize {
    driver.pixels(area).into_iter().filter(|&pixel| pixel == color).count()
}

/// How many pixels of each side's discs a square shows.
fn faces(driver: &Driver, square: &str) -> [usize; 2] {
    let discs = Palette::of(PaletteChoice::Original).discs;
    Color::ALL.map(|side| count(driver, driver.area_of(square), discs[side].body))
}

/// A picture of each of the next frames, at thirty a second.
fn film<T>(driver: &mut Driver, frames: usize, shot: impl Fn(&Driver) -> T) -> Vec<T> {
    let frame = |_| {
        driver.seconds += 1.0 / 30.0;
        driver.send([]);
        shot(driver)
    };
    (0..frames).map(frame).collect()
}

fn before_the_first_move(level: Level, reduces_motion: bool) -> Driver {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.change_settings(|settings| settings.reduced_motion = Some(reduces_motion));
    driver.take_up(level, "");
    driver.wait(10.0);
    driver
}

#[test]
fn a_disc_narrows_to_its_edge_and_widens_in_the_other_colour() {
    let mut driver = before_the_first_move(Level::Giga1, false);
    let ([green, _], [_, red]) = (faces(&driver, "d5"), faces(&driver, "e5"));
    driver.type_text("f5");
    let frames = film(&mut driver, 14, |driver| faces(driver, "e5"));
    assert_eq!([frames[0], frames[13]], [[0, red], [green, 0]]);
    assert!(frames.is_sorted_by(|a, b| a[0] <= b[0] && a[1] >= b[1]), "{frames:?}");
    let is_partly = |side: usize, whole| frames.iter().any(|it| (1..whole / 2).contains(&it[side]));
    assert!(is_partly(0, green) && is_partly(1, red), "{frames:?}");
}

#[test]
fn with_reduced_motion_a_disc_only_changes_colour() {
    let mut driver = before_the_first_move(Level::Giga1, true);
    driver.type_text("f5");
    assert_eq!(faces(&driver, "e5"), faces(&driver, "d5"));
}

#[test]
fn the_bar_fills_a_step_for_each_move_that_giga_2_looks_at() {
    let mut driver = before_the_first_move(Level::Giga2, false);
    let (top, bottom) = (driver.area_of("a1"), driver.area_of("a8"));
    let bar = Rect::new(0, top.y, top.x - 20, bottom.bottom() - top.y);
    driver.type_text("f5");
    let mut fills = film(&mut driver, 60, |driver| count(driver, bar, Theme::WORKBENCH.accent));
    fills.dedup();
    let [0, third, two_thirds, full, 0] = fills[..] else { panic!("{fills:?}") };
    assert!(
        full > 1000 && (3 * third).abs_diff(full) < 80 && (2 * third).abs_diff(two_thirds) < 40
    );
}

#[test]
fn only_the_last_disc_is_marked() {
    let mut driver = Driver::new(Rig::WINDOW);
    driver.take_up(Level::Giga1, "f5 d6 c3 d3");
    let inside = |driver: &Driver, square| driver.pixels(driver.area_of(square).inset(12, 6));
    assert_eq!(inside(&driver, "d6"), inside(&driver, "d4"));
    assert_ne!(inside(&driver, "d3"), inside(&driver, "d4"));
    let marked = inside(&driver, "d3");
    driver.type_text("u");
    driver.wait(1.0);
    assert_eq!(inside(&driver, "d6"), marked);
}

#[test]
fn a_face_talks_and_blinks_unless_motion_is_reduced() {
    for reduces_motion in [false, true] {
        let mut driver = Driver::new(Rig::WINDOW);
        driver.change_settings(|settings| settings.reduced_motion = Some(reduces_motion));
        let face = driver.area_of("Giga 1");
        let looks = |driver: &mut Driver, frames| {
            let shot =
                |driver: &Driver| driver.pixels(face).iter().map(|it| it.0).collect::<Vec<_>>();
            film(driver, frames, shot).into_iter().collect::<BTreeSet<_>>().len()
        };
        driver.click("Giga 1");
        let talking = looks(&mut driver, 45);
        driver.context().narrator.hush();
        let silent = looks(&mut driver, 120);
        assert_eq!([talking, silent], if reduces_motion { [1, 1] } else { [3, 2] });
    }
}

#[test]
fn drawing_again_changes_nothing() {
    let mut driver = before_the_first_move(Level::Giga2, false);
    driver.type_text("f5");
    for _ in 0..20 {
        driver.wait(0.15);
        driver.send([]);
        let (picture, stored) = (driver.picture(), driver.stored());
        driver.send([]);
        assert!(driver.picture() == picture && driver.stored() == stored);
    }
}
