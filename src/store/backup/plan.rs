//! A backup that has been read and has changed nothing yet, and what to ask before it does.

use std::collections::BTreeMap;

use crate::records::library::Collection;
use crate::records::players::matching::{self, Match, Roster, UncertainPlayer};
use crate::records::{Player, PlayerId, Settings, StoredGame};
use crate::snakes::Club;
use crate::store::documents::document::Document;
use crate::store::documents::entry::{Entries, Entry};
use crate::store::documents::format::{self, Contents, Unreadable};
use crate::store::documents::record::Record;
use crate::store::documents::saved_game::{Filed, Playing};
use crate::store::documents::saved_snakes::CLUB_KEY;
use crate::store::games::filing;
use crate::store::state::Store;

pub struct ImportPlan {
    pub(super) contents: Contents,
    pub(super) games: Vec<(StoredGame, Entry)>,
    pub(super) left_out: usize,
    questions: Vec<ImportQuestion>,
    answers: Vec<ImportAnswer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportQuestion {
    Player(UncertainPlayer),
    /// Options have been chosen here, and the backup has others.
    Settings,
    /// Snakes have fought on both sides. With the coins here, and those in the backup.
    League(u32, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportAnswer {
    /// The player is someone else, or what is here stays. No answer means the same.
    No,
    SamePlayer(PlayerId),
    TakeTheBackups,
}

impl ImportPlan {
    pub fn questions(&self) -> &[ImportQuestion] {
        &self.questions
    }

    /// The place of the first question that has no answer.
    pub fn next_question(&self) -> Option<usize> {
        Some(self.answers.len()).filter(|&next| next < self.questions.len())
    }

    pub fn answer(&mut self, answer: ImportAnswer) {
        self.answers.push(answer);
    }

    /// Whether the library must have been read before the import.
    pub fn has_collections(&self) -> bool {
        self.contents.contains_key(Collection::COLLECTION)
    }

    /// The id here for each of the backup's players who was recognised.
    pub(super) fn same_players(&self) -> BTreeMap<PlayerId, PlayerId> {
        let mut same = BTreeMap::new();
        same.extend(self.questions.iter().zip(&self.answers).filter_map(|it| match it {
            (ImportQuestion::Player(theirs), &ImportAnswer::SamePlayer(ours)) => {
                Some((theirs.id, ours))
            }
            _ => None,
        }));
        same
    }

    pub(super) fn takes(&self, is_meant: fn(&ImportQuestion) -> bool) -> bool {
        let mut answered = self.questions.iter().zip(&self.answers);
        answered
            .any(|(question, &answer)| is_meant(question) && answer == ImportAnswer::TakeTheBackups)
    }
}

impl Store {
    /// Reads a backup, or any one document of a store.
    pub fn plan_import(&self, bytes: &[u8]) -> Result<ImportPlan, Unreadable> {
        let mut contents = Contents::new();
        format::read(bytes, &mut contents)?;
        let left_out = contents.values().flatten().filter(|it| !it.1.is_understood()).count();
        contents.values_mut().for_each(|entries| entries.retain(|_, entry| entry.is_understood()));
        let [filed, playing] = [Filed::COLLECTION, Playing::COLLECTION]
            .map(|name| contents.remove(name).unwrap_or_default());
        let games = filing::filed_games(&filed).chain(filing::playing_games(&playing));
        let mut by_id = BTreeMap::new();
        by_id.extend(games.filter(|it| it.0.has_begun()).map(|it| (it.0.id, (it.0, it.1.clone()))));
        let games: Vec<_> = by_id.into_values().collect();

        let here = self.documents.document(Player::COLLECTION).map(Document::entries);
        let players =
            uncertain_players(&roster(contents.get(Player::COLLECTION)), &roster(here), &games);
        let mut questions: Vec<_> = players.into_iter().map(ImportQuestion::Player).collect();
        questions
            .extend(record(&contents, Settings::KEY).and_then(|it| self.ask_about_settings(it)));
        questions.extend(record(&contents, CLUB_KEY).and_then(|it| self.ask_about_league(it)));
        Ok(ImportPlan { contents, games, left_out, questions, answers: Vec::new() })
    }

    fn ask_about_settings(&self, theirs: &Settings) -> Option<ImportQuestion> {
        let ours = self.settings();
        (!ours.has_options_of(&Settings::default()) && !ours.has_options_of(theirs))
            .then_some(ImportQuestion::Settings)
    }

    fn ask_about_league(&self, theirs: &Club) -> Option<ImportQuestion> {
        let league = |club: Club| (club.ladder, club.coins);
        let [kept, taken] =
            [false, true].map(|takes| league(merged_club(self.club(), theirs, takes)));
        let is_untouched = league(theirs.clone()) == league(Club::default());
        (kept != taken && !is_untouched).then_some(ImportQuestion::League(kept.1, taken.1))
    }
}

/// With the backup's ladder and coins if it `takes_league`, or where ours are untouched.
pub(super) fn merged_club(mut ours: Club, theirs: &Club, takes_league: bool) -> Club {
    let (untouched, coins) = (Club::default(), ours.coins);
    if takes_league {
        ours.ladder = untouched.ladder;
    }
    ours.merge(theirs);
    if takes_league {
        ours.coins = theirs.coins;
    } else if coins != untouched.coins {
        ours.coins = coins;
    }
    ours
}

fn record<'a, T: Record>(contents: &'a Contents, key: &str) -> Option<&'a T> {
    contents.get(T::COLLECTION)?.get(key)?.record()
}

pub(super) fn roster(entries: Option<&Entries>) -> Roster {
    let players = entries.into_iter().flatten().filter_map(|(key, entry)| {
        Some((PlayerId::from_key(key)?, entry.record::<Player>()?.clone()))
    });
    players.filter(|(id, _)| *id != PlayerId::GUEST).collect()
}

fn uncertain_players(
    theirs: &Roster,
    here: &Roster,
    games: &[(StoredGame, Entry)],
) -> Vec<UncertainPlayer> {
    let players = theirs.iter().filter_map(|(&id, player)| {
        let Match::Unsure(candidates) = matching::find(id, player, here) else { return None };
        let games = games.iter().filter(|(game, _)| game.color_of(id).is_some()).count();
        Some(UncertainPlayer { name: player.name.clone(), games, candidates, id })
    });
    players.collect()
}
