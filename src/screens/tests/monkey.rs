//! Random clicks, keys and arrivals wander through every screen.

use std::collections::BTreeSet;

use rand::Rng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::engine::Level;
use crate::jobs::Job;
use crate::mutation::{lots, mutate};
use crate::platform::{Event, File, Request, Trouble};
use crate::records::{Mode, Setup, TimeControl};
use crate::screens::driver::{Driver, Rig};
use crate::session::Command;
use crate::snakes::built_in;
use crate::store::{StorageError, Store};
use crate::text::Language;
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
const GAMES: &str = "[Event \"Cup\"][Black \"Zoë\"] 1. f5 {Usual} d6 (1... f6 {Or}) 2. c3 1-0\n\
                     [Event \"Cup\"][White \"Ben\"] 1. d3 c3 2. b3 d2 3. e1 d6 4. d7 e3 5. f4 64-0\n";
const CHALLENGE: &str = "play=10000000w4Y1soY3NXBenX1x8tdfo";
/// After so many inputs the program is killed, and the monkey set down in the next place.
const STAY: usize = 60;

/// The ways from the title to where a monkey would seldom get by itself.
const PLACES: [fn(&mut Driver); 14] = [
    |_| {},
    |it| it.win_against(Level::Giga1),
    |it| {
        let clock = Some(TimeControl { minutes: 1, increment: 0 });
        it.command(Command::Begin(Setup { mode: Mode::TwoPlayers, clock, ..Setup::default() }))
    },
    |it| it.send([Event::Link(CHALLENGE.into())]),
    |it| it.send([Event::Pasted(GAMES.lines().next().unwrap().into())]),
    |it| it.send([Event::Opened(vec![File { name: "Cup.pgn".into(), bytes: GAMES.into() }])]),
    |it| it.menu("history.title", "library.menu"),
    |it| it.menu("history.title", "study.set-up"),
    |it| it.menu("history.title", "history.menu"),
    |it| it.menu("coach.name", "coach.puzzles"),
    |it| it.menu("coach.name", "course.menu"),
    |it| it.send([Event::Link(built_in("cobra").unwrap().copy_called("Kaa").to_link())]),
    |it| ["snakes.title", "snakes.battle"].into_iter().for_each(|key| it.click(key)),
    |it| {
        it.send([Event::Link(built_in("sniff").unwrap().copy_called("Nag").to_link())]);
        // What the button is called depends on which snakes the monkey has left.
        it.press(Key::Escape);
        // It may have left a bet too, whose end is told.
        if it.find("snakes.passport").is_none() {
            it.press(Key::Escape);
        }
        ["snakes.passport", "snakes.cards"].into_iter().for_each(|key| it.click(key))
    },
];

struct Monkey {
    rng: StdRng,
    /// All that the program has copied, shared or written, for this window or another to get back.
    pocket: Vec<Vec<u8>>,
}

impl Monkey {
    fn any_inputs(&mut self, driver: &Driver) -> Vec<Input> {
        let rng = &mut self.rng;
        let anywhere = Point::new(rng.random_range(-5..1120), rng.random_range(-5..330));
        // Squares would otherwise crowd out the menus.
        let is_square = |label: &str| label.find(", ") == Some(2) && label.matches(',').count() < 2;
        let legal = driver.text("board.legal");
        let others: Vec<_> = (driver.gadgets.iter())
            .filter(|it| !is_square(&it.label) || it.label.contains(&legal))
            .collect();
        let gadget = others.choose(rng).map_or(anywhere, |gadget| gadget.area.center());
        let letter = rng.random_range('a'..='z');
        match rng.random_range(0..20) {
            0..10 => {
                vec![Input::Left, Input::Pressed(gadget, Pointer::Mouse), Input::Released(gadget)]
            }
            10 => vec![Input::Pressed(anywhere, Pointer::Finger), Input::Released(anywhere)],
            11 => vec![Input::Pressed(gadget, Pointer::Finger), Input::Moved(anywhere)],
            12 => vec![Input::Moved(gadget), Input::Wheel(rng.random_range(-9..9))],
            13 => {
                vec![Input::Edited("Zoë 世界 {name}".repeat(rng.random_range(0..9))), Input::Left]
            }
            14 => [letter, rng.random_range('0'..='9')]
                .map(|typed| Input::Key(Key::Char(typed)))
                .into(),
            15 => vec![Input::Key(
                *[Key::Command(letter), Key::Function(rng.random_range(1..=11))]
                    .choose(rng)
                    .unwrap(),
            )],
            _ => (0..4).map(|_| Input::Key(*KEYS.choose(rng).unwrap())).collect(),
        }
    }

    fn any_arrival(&mut self) -> Event {
        let mut bytes = self.pocket.choose(&mut self.rng).unwrap().clone();
        if self.rng.random_ratio(1, 3) {
            mutate(&mut bytes, &mut self.rng);
        }
        let text = String::from_utf8_lossy(&bytes).into_owned();
        match self.rng.random_range(0..8) {
            0 => Event::Leaving,
            1 => Event::StorageChanged,
            2 => Event::Trouble(Trouble::NotCopied(text)),
            3 => Event::Shared,
            4 => Event::Link(text),
            5 => Event::Pasted(text),
            _ => Event::Opened(vec![File { name: "found".into(), bytes }]),
        }
    }

    fn poke(&mut self, driver: &mut Driver) {
        match self.rng.random_range(0..100) {
            0..4 => driver.send([self.any_arrival()]),
            4 => driver
                .storage
                .set_failure(self.rng.random_ratio(1, 3).then_some(StorageError::Full)),
            5..15 => driver.wait(0.4),
            // As a laptop does whose lid is shut.
            15 => driver.seconds += 100.0,
            16 => driver.send([Event::KeyHeld(*KEYS.choose(&mut self.rng).unwrap())]),
            _ => driver.send(self.any_inputs(driver).into_iter().map(Event::Input)),
        }
        self.pocket.extend(driver.requests.drain(..).filter_map(|request| match request {
            Request::Copy(text) | Request::CopyLink(text) | Request::ShareLink(text) => {
                Some(text.into())
            }
            Request::WriteFile(file) => Some(file.bytes),
            _ => None,
        }));
    }
}

/// Kills the program, checks what it leaves, and starts it again as far as the title.
fn revive(driver: Driver) -> Driver {
    driver.storage.set_failure(None);
    let mut store = Store::open(Box::new(driver.storage.clone()));
    let backup = store.backup();
    assert!(store.plan_import(backup.as_bytes()).is_ok(), "{backup}");
    assert_eq!(store.take_notice(), None);
    let mut driver = driver.restart();
    driver.change_settings(|settings| settings.sound = false);
    driver
}

#[test]
fn no_run_of_inputs_panics_damages_a_save_or_leaves_nothing_to_click() {
    let rounds = std::env::var("GIGA_MONKEY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let mut monkey = Monkey { rng: lots(1988), pocket: vec![GAMES.into(), CHALLENGE.into()] };
    let mut seen = BTreeSet::new();
    for rig in [Rig::WINDOW, Rig::ALL[3], Rig::SIDEWAYS] {
        let mut driver = Driver::new(rig);
        for place in PLACES.iter().cycle().take(rounds * PLACES.len()) {
            driver = revive(driver);
            driver.has_engine = monkey.rng.random_ratio(1, 3);
            driver.is_too_long = |job| matches!(job, Job::Solve(_) | Job::Survey(..));
            place(&mut driver);
            for _ in 0..STAY {
                seen.extend(driver.gadgets.iter().map(|gadget| gadget.label.clone()));
                monkey.poke(&mut driver);
                assert!(!driver.gadgets.is_empty());
            }
        }
    }
    for key in ["menu.rematch", "game.pause", "link.accept", "snakes.start", "snakes.wall"] {
        // The monkey changes the language too.
        let was_seen = Language::ALL.into_iter().any(|language| seen.contains(language.text(key)));
        assert!(was_seen, "never got as far as {key}");
    }
}

/// A text that has not arrived fails an assertion, and a picture panics.
#[test]
fn no_run_of_inputs_meets_an_asset_that_has_not_arrived() {
    crate::assets::WITHHELD.set(&["de", "late"]);
    let mut monkey = Monkey { rng: lots(1989), pocket: vec![GAMES.into(), CHALLENGE.into()] };
    let mut driver = Driver::new(Rig::PHONE);
    // The last two lie deep in Snake Battle.
    for place in &PLACES[..PLACES.len() - 2] {
        driver = revive(driver);
        driver.has_engine = false;
        place(&mut driver);
        (0..STAY).for_each(|_| monkey.poke(&mut driver));
    }
}
