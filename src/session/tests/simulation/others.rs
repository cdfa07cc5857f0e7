//! The steps that change players, progress, studies and snakes.

use rand::Rng;

use super::model::{Deed, Fact};
use super::world::World;
use crate::engine::{Game, Position};
use crate::notation::Scoresheet;
use crate::records::PlayerId;
use crate::session::{Event, RecordsCommand, RecordsEvent};
use crate::snakes::built_in;
use crate::store::{Store, StudyKey};

impl World {
    pub fn change_roster(&mut self) {
        let player = self.some_player();
        if player != PlayerId::GUEST && self.lots.random() {
            self.change_records(RecordsCommand::DeletePlayer(player));
            return self.record(Deed::Removed(Fact::Player(player)));
        }
        let name = ["Anna", "Bert"][self.lots.random_range(0..2)].to_owned();
        let keeps_guests_records = self.lots.random();
        self.change_records(RecordsCommand::AddPlayer { name, keeps_guests_records });
        for event in self.session().take_events() {
            if let Event::Records(RecordsEvent::Named(Ok(player))) = event {
                self.record(Deed::Made(Fact::Player(player)));
            }
        }
    }

    pub fn practise(&mut self) {
        let key = self.now.unix.to_string();
        let store = &mut self.session().store;
        store.update_practice(PlayerId::GUEST, |it| it.add_card(key.clone(), Default::default()));
        self.record(Deed::Made(Fact::Card(key)));
    }

    /// Opens the editor or, if that is open, adds a line and saves.
    pub fn write_note(&mut self) {
        let ((key, sheet), line) = (study(), self.now.unix.to_string());
        let window = self.window();
        let Some(seen) = window.seen_note.take() else {
            window.seen_note = Some(window.session.store.study(&key, &sheet).note);
            return;
        };
        let wished = format!("{seen}\n{line}").trim().to_owned();
        window.session.store.update_study(&key, &sheet, |tree| tree.change_note(&seen, wished));
        self.record(Deed::Made(Fact::Note(line)));
    }

    pub fn make_snake(&mut self) {
        let name = format!("Kaa {}", self.story.len());
        let snake = built_in("sniff").unwrap().copy_called(&name);
        self.session().store.update_club(|club| _ = club.admit(snake));
        self.record(Deed::Made(Fact::Snake(name)));
    }
}

pub fn holds(fact: &Fact, store: &Store) -> bool {
    match fact {
        Fact::Player(player) => store.players().contains(player),
        Fact::Card(key) => store.everyones_practice().any(|practice| practice.has_searched(key)),
        Fact::Note(line) => store.study(&study().0, &study().1).note.contains(line),
        Fact::Snake(name) => store.club().find(name).is_some(),
        Fact::Game(_) | Fact::Library(..) => unreachable!("others see to these"),
    }
}

fn study() -> (StudyKey, Scoresheet) {
    let game = Game::new(Position::GIGA);
    (StudyKey::of_other(&game), Scoresheet::new(game))
}
