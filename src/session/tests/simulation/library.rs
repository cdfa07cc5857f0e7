//! The steps that change the library. Its files are the first games of one small year.

use rand::Rng;

use super::model::{Deed, Fact, Fault};
use super::world::World;
use crate::engine::{Game, Position};
use crate::notation::{Note, Scoresheet};
use crate::records::library::{Collection, Details};
use crate::session::RecordsCommand;
use crate::store::{LibraryState, Store};

const GAMES: usize = 4;
const PATIENCE: usize = 100;

impl World {
    pub fn open_file(&mut self) {
        self.change_records(RecordsCommand::RecheckLibrary);
        finish_reading(self);
        let (has_names, has_notes) = (self.lots.random(), self.lots.random());
        let mut file = Collection::new("Year");
        for number in 0..self.lots.random_range(1..=GAMES) {
            let mut sheet = bare_game(number);
            let [name, note] =
                [("Name", has_names), ("Note", has_notes)].map(|(text, is_there)| {
                    if is_there { format!("{text}{number}") } else { String::new() }
                });
            sheet.names.black = name.clone();
            sheet.notes.extend(has_notes.then(|| Note::new(1, &note)));
            file.add(&sheet);
            [name, note]
                .into_iter()
                .for_each(|it| self.record(Deed::Made(Fact::Library(number, it))));
        }
        self.tell(&(file.len(), has_names, has_notes));
        self.session().store.add_to_library(&file);
    }

    pub fn change_collection(&mut self) {
        self.change_records(RecordsCommand::RecheckLibrary);
        finish_reading(self);
        let Some((id, collection)) = self.session().store.collections().pop() else { return };
        let game = self.lots.random_range(0..collection.len());
        let number = |game| number_of(&collection.sheet(game));
        match self.lots.random_range(0..5) {
            0 => {
                self.change_records(RecordsCommand::DeleteCollection(id));
                (0..collection.len())
                    .for_each(|it| self.record(Deed::DeletedLibraryGame(number(it))));
            }
            1 => {
                self.change_records(RecordsCommand::RenameCollection(id, self.now.unix.to_string()))
            }
            _ => {
                let seen = Box::new(Details::of(&collection.sheet(game)));
                let (mut wished, fact) = (seen.clone(), Fact::Library(number(game), "Mine".into()));
                wished.event = "Mine".to_owned();
                self.change_records(RecordsCommand::CorrectGame {
                    collection: id,
                    game,
                    seen,
                    wished,
                });
                self.record(Deed::Made(fact));
            }
        }
    }
}

/// A slow storage sets a damaged copy aside later, and the reading waits for that.
pub fn finish_reading(world: &mut World) {
    world.pass_time(0.0);
    for _ in 0..PATIENCE {
        if !world.session().library.is_unfinished() {
            return;
        }
        match world.session().library.is_busy() {
            true => world.pass_time(0.0),
            false => world.hear_of_changes(),
        }
    }
    panic!("the library is never read:\n{}", world.story.join("\n"));
}

/// The number of each game, with all that its sheet says.
pub fn games_in(store: &mut Store) -> Result<Vec<(usize, String)>, Fault> {
    while store.read_library() != LibraryState::Read {}
    let mut games = Vec::new();
    for (_, collection) in store.collections() {
        let before = games.len();
        for sheet in (0..collection.len()).map(|index| collection.sheet(index)) {
            if games[before..].iter().any(|(number, _)| *number == number_of(&sheet)) {
                return Err(Fault("a collection has a game twice", format!("{sheet:?}")));
            }
            let notes: String = sheet.notes.iter().map(|note| &note.text[..]).collect();
            games
                .push((number_of(&sheet), [&sheet.names.black[..], &sheet.event, &notes].concat()));
        }
    }
    Ok(games)
}

/// Each has one move more than the one before.
fn bare_game(number: usize) -> Scoresheet {
    let mut game = Game::new(Position::OTHELLO);
    (0..=number).for_each(|_| game.place(game.position().legal_moves().next().unwrap()).unwrap());
    Scoresheet::new(game)
}

fn number_of(sheet: &Scoresheet) -> usize {
    sheet.game.moves().len() - 1
}
