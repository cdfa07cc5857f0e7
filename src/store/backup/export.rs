//! One file that carries all records to another machine, or between window and browser.

use std::rc::Rc;

use crate::records::library::Collection;
use crate::store::documents::copies::ENDINGS;
use crate::store::documents::entry::Entries;
use crate::store::documents::format::{self, Contents};
use crate::store::documents::kinds::RecordKind;
use crate::store::documents::record::Record;
use crate::store::documents::saved_game::{Filed, Playing};
use crate::store::games::filing::{self, Filing};
use crate::store::state::Store;

impl Store {
    /// The text of a backup, with whatever the storage could not take. It has the library as far
    /// as that has been [read](Store::read_library).
    pub fn backup(&mut self) -> String {
        self.refresh();
        let mut contents = self.with_games(|games| games_of(&mut games.filing));
        for stem in self.documents.stems() {
            match self.documents.document(&stem) {
                Some(document) => _ = contents.insert(stem, document.entries().clone()),
                None if filing::is_month(&stem) => {}
                None => contents.extend(self.later_collections(&stem)),
            }
        }
        let library = contents.entry(Collection::COLLECTION.to_owned()).or_default();
        self.library.iter().for_each(|(_, document)| library.extend(document.entries().clone()));
        contents.retain(|_, entries| !entries.is_empty());
        format::write(contents.iter().map(|(name, entries)| (name.as_str(), entries)))
    }

    /// What a later program keeps in a document that this one does not know.
    fn later_collections(&self, stem: &str) -> Contents {
        let sound = ENDINGS.iter().find_map(|ending| {
            let bytes = self.storage.read(&[stem, ending].concat()).ok()??;
            let mut contents = Contents::new();
            format::read(&bytes, &mut contents).ok().map(|_| contents)
        });
        let mut contents = sound.unwrap_or_default();
        contents.retain(|name, _| name == stem && RecordKind::named(name).is_none());
        contents
    }
}

/// A backup has every game among the filed ones, but for those that only a later program can read.
fn games_of(filing: &mut Filing) -> Contents {
    let mut games = Entries::new();
    filing.months().iter().for_each(|stem| games.extend(filing.month(stem).entries().clone()));
    games.retain(|_, entry| !matches!(entry.record(), Some(Filed::Deleted)));
    for (game, entry) in filing.on_boards().filter(|(game, _)| game.has_begun()) {
        games.insert(game.id.key(), entry.succeeded_by(Rc::new(Filed::Game(game))));
    }
    let boards = filing.documents.document(Playing::COLLECTION);
    let mut later = boards.map(|it| it.entries().clone()).unwrap_or_default();
    later.retain(|_, entry| !entry.is_understood());
    let mut contents = Contents::new();
    contents.extend([(Filed::COLLECTION.into(), games), (Playing::COLLECTION.into(), later)]);
    contents
}
