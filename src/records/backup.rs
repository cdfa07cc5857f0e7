//! One file that carries all records to another machine, or between window and browser.

use std::rc::Rc;

use super::collections::Collection;
use super::document::ENDINGS;
use super::facade::Records;
use super::filing;
use super::format::{self, Contents};
use super::record::Record;
use super::saved_game::{Filed, Playing};

impl Records {
    /// The text of a backup, with whatever the store could not take.
    pub fn backup(&mut self) -> String {
        self.refresh();
        let _lock = self.shelf.lock();
        let mut contents = Contents::new();
        for stem in self.shelf.stems() {
            if filing::is_month(&stem) {
                let mut month =
                    filing::edit_month(&mut self.shelf, &stem, |_| {}).entries().clone();
                month.retain(|_, entry| !matches!(entry.record(), Some(Filed::Deleted)));
                contents.entry(Filed::COLLECTION.to_owned()).or_default().extend(month);
            } else if let Some(document) = self.shelf.document(&stem) {
                contents.insert(stem, document.entries().clone());
            } else {
                contents.extend(self.later_collections(&stem));
            }
        }
        let games = contents.entry(Filed::COLLECTION.to_owned()).or_default();
        for (game, entry) in filing::games_on_boards(&self.shelf).filter(|it| it.0.has_begun()) {
            games.insert(game.id.key(), entry.succeeded_by(Rc::new(Filed::Game(game))));
        }
        if let Some(boards) = contents.get_mut(Playing::COLLECTION) {
            boards.retain(|_, entry| !entry.is_understood());
        }
        contents.retain(|_, entries| !entries.is_empty());
        format::write(contents.iter().map(|(name, entries)| (name.as_str(), entries)))
    }

    /// What a later program keeps in a document that this one does not know.
    fn later_collections(&self, stem: &str) -> Contents {
        let sound = ENDINGS.iter().find_map(|ending| {
            let bytes = self.shelf.store.read(&[stem, ending].concat()).ok()??;
            let mut contents = Contents::new();
            format::read(&bytes, &mut contents).ok().map(|_| contents)
        });
        let mut contents = sound.unwrap_or_default();
        contents.retain(|name, _| name == stem && Collection::named(name).is_none());
        contents
    }
}
