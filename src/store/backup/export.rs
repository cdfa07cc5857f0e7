//! One file that carries all records to another machine, or between window and browser.

use std::rc::Rc;

use crate::store::documents::document::ENDINGS;
use crate::store::documents::format::{self, Contents};
use crate::store::documents::kinds::RecordKind;
use crate::store::documents::record::Record;
use crate::store::documents::saved_game::{Filed, Playing};
use crate::store::games::filing;
use crate::store::state::Store;

impl Store {
    /// The text of a backup, with whatever the store could not take.
    pub fn backup(&mut self) -> String {
        self.refresh();
        let _lock = self.documents.lock();
        let mut contents = Contents::new();
        for stem in self.documents.stems() {
            if filing::is_month(&stem) {
                let mut month =
                    filing::edit_month(&mut self.documents, &stem, |_| {}).entries().clone();
                month.retain(|_, entry| !matches!(entry.record(), Some(Filed::Deleted)));
                contents.entry(Filed::COLLECTION.to_owned()).or_default().extend(month);
            } else if let Some(document) = self.documents.document(&stem) {
                contents.insert(stem, document.entries().clone());
            } else {
                contents.extend(self.later_collections(&stem));
            }
        }
        let games = contents.entry(Filed::COLLECTION.to_owned()).or_default();
        for (game, entry) in filing::games_on_boards(&self.documents).filter(|it| it.0.has_begun())
        {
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
            let bytes = self.documents.storage.read(&[stem, ending].concat()).ok()??;
            let mut contents = Contents::new();
            format::read(&bytes, &mut contents).ok().map(|_| contents)
        });
        let mut contents = sound.unwrap_or_default();
        contents.retain(|name, _| name == stem && RecordKind::named(name).is_none());
        contents
    }
}
