//! Snake Battle played without a window.

mod arena;
mod editor;
mod exchange;
mod keeping;
mod league;
mod lesson;
mod show;

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::platform::{Channel, Event, File, Request};
use crate::screens::Launch;
use crate::screens::driver::{Driver, Rig};
use crate::session::SnakeCommand;
use crate::snakes::{
    Battle, Card, Chronicle, Climb, Club, Deck, Element, Group, Lock, Mark, Replay, Skin, Snake,
    Spot, built_in, built_ins,
};
use crate::store::{MemoryStorage, Store};
use crate::workbench::{Input, Key, Pointer, Rect};

/// As long as a name can be.
const LONG_NAME: &str = "Wolfgang Amü";
const AHEAD: Spot = Spot::new(3, 2);

/// The square and the tall layout, a wide window and a phone on its side.
fn rigs() -> impl Iterator<Item = Rig> {
    let others =
        Rig::OTHERS.into_iter().filter(|rig| ["wide-en", "sideways-de"].contains(&rig.name));
    Rig::ALL.into_iter().chain(others)
}

fn start(rig: Rig) -> Driver {
    let launch = Launch { opens_snakes: true, is_muted: true, ..Launch::default() };
    let mut driver = Driver::launch(rig, MemoryStorage::default(), launch);
    if rig.traits.is_browser {
        driver.click("disk.insert");
    }
    driver.wait_for("snakes.intelligence");
    driver
}

/// Starts with a snake that has the cards of a built-in one.
fn start_with(rig: Rig, name: &str, like: &str) -> Driver {
    let snake = Snake { skin: Skin::Green, ..built_in(like).unwrap().copy_called(name) };
    let mut driver = start(rig);
    Store::open(Box::new(driver.storage.clone())).update_club(|club| club.admit(snake));
    driver.send([Event::StorageChanged]);
    driver
}

impl Driver {
    fn club(&mut self) -> Club {
        self.context().store.club()
    }

    fn cards(&mut self) -> Vec<Card> {
        self.club().snakes[0].deck.cards().to_vec()
    }

    fn spot_label(&mut self, place: &str, column: i32, row: i32) -> String {
        let spot = super::card_view::spot_name(self.preferences().language, Spot::new(column, row));
        format!("{} {spot}:", self.text(place))
    }

    fn click_spot(&mut self, place: &str, column: i32, row: i32) {
        let label = self.spot_label(place, column, row);
        self.click(&label);
    }

    /// On a phone, turns to one of the editor's panels.
    fn panel(&mut self, key: &str) {
        if self.find("snakes.more").is_some() {
            self.click(key);
        }
    }

    fn type_password_twice(&mut self, password: &str) {
        for field in ["snakes.password", "snakes.password-again"] {
            self.click(field);
            self.type_text(password);
        }
    }

    fn fight_to_the_end(&mut self) {
        self.click("snakes.fast");
        self.wait_for("snakes.start");
    }

    /// How many sound effects have been asked for.
    fn effects(&self) -> usize {
        let is_effect =
            |it: &&Request| matches!(it, Request::Play { channel: Channel::Effects, .. });
        self.requests.iter().filter(is_effect).count()
    }

    fn clicks(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    /// Changes the club as another window on the same saves would, and tells nobody.
    fn elsewhere<T>(&self, change: impl FnOnce(&mut Club, &Snake) -> T) {
        let mut store = Store::open(Box::new(self.storage.clone()));
        store.update_club(|club| change(club, &club.snakes[0].clone()));
    }

    /// The names in the open line-up window, by seat.
    fn seated(&self) -> Vec<&str> {
        let seats = self.gadgets.iter().filter(|gadget| gadget.label.starts_with("Seat "));
        seats.filter_map(|gadget| Some(gadget.label.split_once(": ")?.1)).collect()
    }

    fn open_file(&mut self, name: &str, text: &str) {
        self.send([Event::Opened(vec![File { name: name.into(), bytes: text.into() }])]);
    }
}
