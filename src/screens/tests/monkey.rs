//! Random clicks and keys wander through every screen.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::platform::Event;
use crate::screens::driver::{Driver, Rig};
use crate::workbench::{Input, Key, Point, Pointer};

const KEYS: [Key; 14] = [
    Key::Up,
    Key::Down,
    Key::Left,
    Key::Right,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Enter,
    Key::Escape,
    Key::Tab,
    Key::BackTab,
    Key::Backspace,
    Key::Delete,
];

fn any_inputs(driver: &Driver, rng: &mut StdRng) -> Vec<Input> {
    let anywhere = Point::new(rng.random_range(-5..650), rng.random_range(-5..330));
    // Squares would otherwise crowd out the menus.
    let others: Vec<_> =
        driver.gadgets.iter().filter(|it| it.label.find(", ") != Some(2)).collect();
    let gadget = others.choose(rng).map_or(anywhere, |gadget| gadget.area.center());
    let letter = rng.random_range('a'..='z');
    match rng.random_range(0..20) {
        0..10 => vec![Input::Pressed(gadget, Pointer::Mouse), Input::Released(gadget)],
        10 => vec![Input::Pressed(anywhere, Pointer::Finger), Input::Released(anywhere)],
        11 => vec![Input::Pressed(gadget, Pointer::Finger), Input::Moved(anywhere)],
        12 => vec![Input::Moved(gadget), Input::Wheel(rng.random_range(-9..9))],
        13 => vec![Input::Edited("Zoë 世界 {name}".repeat(rng.random_range(0..9))), Input::Left],
        14 => {
            [letter, rng.random_range('0'..='9')].map(|typed| Input::Key(Key::Char(typed))).into()
        }
        15 => vec![Input::Key(
            *[Key::Command(letter), Key::Function(rng.random_range(1..=10))].choose(rng).unwrap(),
        )],
        _ => (0..4).map(|_| Input::Key(*KEYS.choose(rng).unwrap())).collect(),
    }
}

#[test]
fn no_run_of_inputs_panics_or_leaves_nothing_to_click() {
    let frames = std::env::var("GIGA_MONKEY_FRAMES").map_or(1500, |frames| frames.parse().unwrap());
    for (seed, rig) in (0..).zip(Rig::ALL) {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut driver = Driver::new(rig);
        driver.has_engine = seed == 0;
        let mut seen = BTreeSet::new();
        for _ in 0..frames {
            driver.send(any_inputs(&driver, &mut rng).into_iter().map(Event::Input));
            if rng.random_ratio(1, 10) {
                driver.wait(0.4);
            }
            assert!(!driver.gadgets.is_empty());
            seen.extend(driver.gadgets.iter().map(|gadget| gadget.label.clone()));
            driver.requests.clear();
        }
        assert!(
            seen.contains(&driver.text("menu.rematch")),
            "{}: never got as far as the menus",
            rig.name
        );
    }
}
