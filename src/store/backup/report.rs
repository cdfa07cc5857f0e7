//! What an import has added, read off the documents before and after it.

use crate::coach::Practice;
use crate::records::Settings;
use crate::records::players::player::{Player, PlayerId};
use crate::records::preparation::Preparation;
use crate::records::study::SavedStudy;
use crate::snakes::Club;
use crate::store::documents::document::Document;
use crate::store::documents::entry::Entries;
use crate::store::documents::record::Record;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// What the store has taken.
    pub saved: Added,
    /// What is in memory only, and will be saved when that can be done.
    pub waiting: Added,
    /// How many entries only a later program understands.
    pub left_out: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Added {
    /// New games, and those that the backup has at a later move.
    pub games: usize,
    /// Those who are new, or back after being deleted.
    pub players: Vec<PlayerId>,
    /// Whose drills or puzzle progress grew.
    pub practice: Vec<PlayerId>,
    /// Whose repertoire or endgame training did.
    pub preparation: Vec<PlayerId>,
    /// The games that have gained variations or notes.
    pub studies: usize,
    /// Games that are new to the library, or have gained names or notes there.
    pub library_games: usize,
    pub snakes: Vec<String>,
    /// Snake Battle's careers, ladder or coins.
    pub has_snake_results: bool,
    pub has_settings: bool,
}

impl Imported {
    /// Notes how `document` has changed since the store held `before`.
    pub(crate) fn note(&mut self, before: &Entries, document: &Document) {
        self.saved.note(document.collection(), before, document.stored());
        self.waiting.note(document.collection(), document.stored(), document.entries());
    }
}

impl Added {
    pub fn is_empty(&self) -> bool {
        *self == Added::default()
    }

    fn note(&mut self, collection: &str, before: &Entries, after: &Entries) {
        for (key, new) in after.iter().filter(|(key, new)| before.get(*key) != Some(new)) {
            let old = before.get(key);
            match collection {
                Player::COLLECTION => {
                    let [was_listed, is_listed] = [old, Some(new)].map(|entry| {
                        entry.and_then(|it| it.record::<Player>()).is_some_and(|it| !it.is_deleted)
                    });
                    self.players
                        .extend(PlayerId::from_key(key).filter(|_| is_listed && !was_listed));
                }
                Practice::COLLECTION => self.practice.extend(PlayerId::from_key(key)),
                Preparation::COLLECTION => self.preparation.extend(PlayerId::from_key(key)),
                Club::COLLECTION => {
                    let [old, new] = [old, Some(new)].map(|entry| {
                        entry.and_then(|it| it.record::<Club>()).cloned().unwrap_or_default()
                    });
                    let joined = new.snakes.iter().filter(|snake| old.find(&snake.name).is_none());
                    self.snakes.extend(joined.map(|snake| snake.name.clone()));
                    let results = |club: Club| (club.careers, club.ladder, club.coins);
                    self.has_snake_results |= results(new) != results(old);
                }
                SavedStudy::COLLECTION => self.studies += 1,
                Settings::COLLECTION => {
                    self.has_settings |= old.and_then(|it| it.record::<Settings>()) != new.record()
                }
                _ => {}
            }
        }
    }
}
