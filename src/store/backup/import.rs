//! Takes in a backup whose questions have been answered.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::plan::{ImportPlan, ImportQuestion, merged_club, roster};
use super::report::Imported;
use crate::coach::Practice;
use crate::records::library::Collection;
use crate::records::players::matching::{self, Match};
use crate::records::preparation::Preparation;
use crate::records::{Player, PlayerId, Settings, StoredGame};
use crate::snakes::Club;
use crate::store::documents::document::Document;
use crate::store::documents::entry::{Entries, Entry};
use crate::store::documents::kinds::SMALL_KINDS;
use crate::store::documents::record::Record;
use crate::store::games::change::Change;
use crate::store::library::is_collection_id;
use crate::store::state::Store;

/// The id here for each player of a backup.
#[derive(Default)]
struct Identities(BTreeMap<PlayerId, PlayerId>);

impl Identities {
    fn of(&self, id: PlayerId) -> PlayerId {
        self.0.get(&id).copied().unwrap_or(id)
    }
}

/// So many games are filed in one step, which a frame has time for.
const GAMES_A_STEP: usize = 250;

/// An import that has its games and collections still to take in.
pub struct ImportUnderWay {
    games: std::vec::IntoIter<(StoredGame, Entry)>,
    collections: Entries,
    identities: Identities,
    report: Imported,
}

impl Store {
    /// All steps at once.
    #[cfg(any(test, feature = "workshop"))]
    pub fn import(&mut self, plan: ImportPlan) -> Imported {
        let mut import = self.begin_import(plan);
        loop {
            if let Some(report) = self.go_on_importing(&mut import) {
                return report;
            }
        }
    }

    /// An import adds what a backup has and these records lack, and removes nothing.
    pub fn begin_import(&mut self, mut plan: ImportPlan) -> ImportUnderWay {
        self.refresh();
        let mut report = Imported { left_out: plan.left_out, ..Imported::default() };
        let players = plan.contents.remove(Player::COLLECTION).unwrap_or_default();
        let identities = self.import_players(&players, &plan.same_players(), &mut report);
        for name in SMALL_KINDS {
            let Some(entries) = plan.contents.remove(name) else { continue };
            self.edit_and_note(name, &mut report, |document| {
                entries
                    .into_iter()
                    .for_each(|(key, it)| take_in(document, key, it, &plan, &identities));
            });
        }
        let collections = plan.contents.remove(Collection::COLLECTION).unwrap_or_default();
        ImportUnderWay { games: plan.games.into_iter(), collections, identities, report }
    }

    /// Takes in some games and one collection. Returns the report after the last.
    pub fn go_on_importing(&mut self, import: &mut ImportUnderWay) -> Option<Imported> {
        let ImportUnderWay { games, collections, identities, report } = import;
        self.import_games(games.take(GAMES_A_STEP).collect(), identities, report);
        if let Some((id, entry)) = collections.pop_first()
            && let Some(collection) = entry.record().filter(|_| is_collection_id(&id))
        {
            let gain = self.merge_collection(&id, collection);
            report.waiting.library_games += gain.added + gain.completed;
        }
        if !self.is_saving_library() {
            report.saved.library_games += std::mem::take(&mut report.waiting.library_games);
        }
        // A slow storage has yet to say whether it takes them.
        let is_open = self.is_saving_library() && self.library.trouble().is_none();
        (games.len() == 0 && collections.is_empty() && !is_open).then(|| std::mem::take(report))
    }

    fn import_games(
        &mut self,
        games: Vec<(StoredGame, Entry)>,
        identities: &Identities,
        report: &mut Imported,
    ) {
        let outcomes: Vec<_> = self.change_games(|journal| {
            let add = |(mut game, entry): (StoredGame, Entry)| {
                game.reseat(|id| identities.of(id));
                journal.make(Change::Add(game, Some(entry)))
            };
            games.into_iter().map(add).collect()
        });
        for (id, is_news) in outcomes {
            match self.games.get_mut().filing.has_saved(id) {
                true => report.saved.games += usize::from(is_news),
                false => report.waiting.games += 1,
            }
        }
    }

    fn import_players(
        &mut self,
        entries: &Entries,
        answers: &BTreeMap<PlayerId, PlayerId>,
        report: &mut Imported,
    ) -> Identities {
        let (mut identities, mut heirs) = (Identities::default(), Identities::default());
        self.edit_and_note(Player::COLLECTION, report, |document| {
            let before = roster(Some(document.entries()));
            let mut here = before.clone();
            for (id, theirs) in roster(Some(entries)) {
                let same = match matching::find(id, &theirs, &before) {
                    Match::Sure(ours) => Some(ours),
                    Match::Unsure(_) | Match::Nobody => answers.get(&id).copied(),
                };
                let our_id = matching::enter(id, &theirs, same, &mut here);
                identities.0.insert(id, our_id);
                let was_deleted = |ours: &Player| ours.is_deleted && ours.is_called(&theirs.name);
                if answers.contains_key(&id) && here.get(&id).is_some_and(was_deleted) {
                    heirs.0.insert(id, our_id);
                }
                if !document.entries().contains_key(&our_id.key()) {
                    document.put(&our_id.key(), entries.get(&id.key()).cloned());
                }
            }
            // One who came later may have got a numbered name that an earlier one has in the backup.
            for (id, theirs) in roster(Some(entries)) {
                matching::remember(id, &theirs, identities.of(id), &mut here);
            }
            here.into_iter().for_each(|(id, player)| document.set(&id.key(), player));
        });
        // They have turned out to be the same people as deleted ones.
        heirs.0.into_iter().for_each(|(deleted, heir)| self.pass_games_on(deleted, heir, |_| true));
        identities
    }

    fn edit_and_note(
        &mut self,
        name: &'static str,
        report: &mut Imported,
        change: impl FnOnce(&mut Document),
    ) {
        self.change(|store| {
            let mut before = Entries::new();
            let document = store.documents.edit(name, name, |document| {
                before = document.stored().clone();
                change(document);
            });
            report.note(&before, document);
        });
    }
}

/// Merges an entry of a backup into one of the small documents.
fn take_in(
    document: &mut Document,
    key: String,
    theirs: Entry,
    plan: &ImportPlan,
    identities: &Identities,
) {
    let player = PlayerId::from_key(&key).filter(|_| {
        matches!(document.collection(), Practice::COLLECTION | Preparation::COLLECTION)
    });
    let key = player.map_or(key, |id| identities.of(id).key());
    let ours = document.entries().get(&key);
    let merged = match document.collection() {
        Settings::COLLECTION => {
            let here: Settings = document.get(&key).copied().unwrap_or_default();
            let is_wanted = here.has_options_of(&Settings::default())
                || plan.takes(|it| *it == ImportQuestion::Settings);
            let Some(&(mut settings)) = theirs.record::<Settings>().filter(|_| is_wanted) else {
                return;
            };
            (settings.erasure_told, settings.has_booted) = (here.erasure_told, here.has_booted);
            settings.setup.players = settings.setup.players.map(|id| identities.of(id));
            theirs.succeeded_by(Rc::new(settings))
        }
        Club::COLLECTION => match ours.and_then(Entry::record::<Club>).zip(theirs.record()) {
            Some((club, theirs)) => {
                let takes_league = plan.takes(|it| matches!(it, ImportQuestion::League(..)));
                return document.set(&key, merged_club(club.clone(), theirs, takes_league));
            }
            None => ours.cloned().unwrap_or(theirs),
        },
        _ => ours.map_or(theirs.clone(), |ours| ours.merged_with(&theirs).unwrap_or(ours.clone())),
    };
    document.put(&key, Some(merged));
}
