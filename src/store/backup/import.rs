//! Takes in a backup in two steps: a plan with the open questions, then the import with the answers.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::report::Imported;
use crate::coach::Practice;
use crate::engine::Color;
use crate::records::Settings;
use crate::records::game::id::GameId;
use crate::records::game::stored_game::{Ending, StoredGame};
use crate::records::players::matching::{self, Match, Roster, UncertainPlayer};
use crate::records::players::player::{Player, PlayerId, Seat};
use crate::store::documents::document::Document;
use crate::store::documents::entry::{Entries, Entry};
use crate::store::documents::format::{self, Contents, Unreadable};
use crate::store::documents::kinds::RECORD_KINDS;
use crate::store::documents::record::Record;
use crate::store::documents::saved_game::{Filed, Playing};
use crate::store::games::filing;
use crate::store::state::Store;

/// A backup that has been read, and has changed nothing yet.
pub struct ImportPlan {
    contents: Contents,
    games: Vec<(StoredGame, Entry)>,
    doubts: Vec<UncertainPlayer>,
    left_out: usize,
}

impl ImportPlan {
    /// What to ask before the import.
    pub fn doubts(&self) -> &[UncertainPlayer] {
        &self.doubts
    }
}

/// The id here for each player of a backup.
#[derive(Default)]
struct Identities(BTreeMap<PlayerId, PlayerId>);

impl Identities {
    fn of(&self, id: PlayerId) -> PlayerId {
        self.0.get(&id).copied().unwrap_or(id)
    }

    fn reseat(&self, mut game: StoredGame) -> StoredGame {
        for color in Color::ALL {
            if let Seat::Player(id) = &mut game.seats[color] {
                *id = self.of(*id);
            }
        }
        game
    }

    /// An entry of a small collection and its key, with our ids for the players.
    fn translate(&self, collection: &str, key: String, entry: Entry) -> (String, Entry) {
        if collection == Practice::COLLECTION
            && let Some(id) = PlayerId::from_key(&key)
        {
            (self.of(id).key(), entry)
        } else if collection == Settings::COLLECTION
            && let Some(mut settings) = entry.record::<Settings>().copied()
        {
            settings.setup.players = settings.setup.players.map(|id| self.of(id));
            (key, entry.succeeded_by(Rc::new(settings)))
        } else {
            (key, entry)
        }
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
        let games = games.filter(|(game, _)| game.has_begun());
        let games: BTreeMap<_, _> = games.map(|it| (it.0.id, (it.0, it.1.clone()))).collect();
        let games: Vec<_> = games.into_values().collect();
        let here = self.documents.document(Player::COLLECTION).map(Document::entries);
        let doubts = doubts(&roster(contents.get(Player::COLLECTION)), &roster(here), &games);
        Ok(ImportPlan { contents, games, doubts, left_out })
    }

    /// Adds what a backup has and these records lack, and removes nothing. Each answer says who a
    /// [`UncertainPlayer`] is here; `None`, or no answer, makes them someone else.
    pub fn import(&mut self, plan: ImportPlan, answers: &[Option<PlayerId>]) -> Imported {
        let ImportPlan { mut contents, games, doubts, left_out } = plan;
        let _lock = self.documents.lock();
        self.revision += 1;
        self.documents.catch_up();
        let mut report = Imported { left_out, ..Imported::default() };
        let answers = doubts.iter().zip(answers).filter_map(|(doubt, it)| Some((doubt.id, (*it)?)));
        let players = contents.remove(Player::COLLECTION).unwrap_or_default();
        let identities = self.import_players(&players, &answers.collect(), &mut report);
        for name in RECORD_KINDS.iter().map(|collection| collection.name) {
            let Some(entries) = contents.remove(name) else { continue };
            self.edit_and_note(name, name, &mut report, |document| {
                for (key, entry) in entries {
                    let (key, theirs) = identities.translate(name, key, entry);
                    let merged = document.entries().get(&key).map(|ours| ours.absorbing(&theirs));
                    document.put(&key, merged.or(Some(theirs)));
                }
            });
        }
        let on_boards =
            filing::games_on_boards(&self.documents).map(|it| (it.0.id, it.0)).collect();
        for games in games.chunk_by(|a, b| filing::month_of(a.0.id) == filing::month_of(b.0.id)) {
            let name = filing::month_of(games[0].0.id);
            self.edit_and_note(&name, Filed::COLLECTION, &mut report, |month| {
                let games = games.iter().map(|(game, it)| (identities.reseat(game.clone()), it));
                file_new_games(month, &on_boards, games);
            });
        }
        report
    }

    fn import_players(
        &mut self,
        entries: &Entries,
        answers: &BTreeMap<PlayerId, PlayerId>,
        report: &mut Imported,
    ) -> Identities {
        let (mut identities, mut heirs) = (Identities::default(), Identities::default());
        self.edit_and_note(Player::COLLECTION, Player::COLLECTION, report, |document| {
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
        if !heirs.0.is_empty() {
            self.hand_down(&heirs);
        }
        identities
    }

    /// Gives the games of deleted players to those who have turned out to be the same people.
    fn hand_down(&mut self, heirs: &Identities) {
        for name in filing::months(&mut self.documents) {
            filing::edit_month(&mut self.documents, &name, |month| {
                for game in filing::filed_games(month.entries()).map(|it| it.0).collect::<Vec<_>>()
                {
                    month.set(&game.id.key(), Filed::Game(heirs.reseat(game)));
                }
            });
        }
    }

    fn edit_and_note(
        &mut self,
        stem: &str,
        collection: &'static str,
        report: &mut Imported,
        change: impl FnOnce(&mut Document),
    ) {
        let mut before = Entries::new();
        let document = self.documents.edit(stem, collection, |document| {
            before = document.stored().clone();
            change(document);
        });
        report.note(&before, document);
    }
}

fn roster(entries: Option<&Entries>) -> Roster {
    let players = entries.into_iter().flatten().filter_map(|(key, entry)| {
        Some((PlayerId::from_key(key)?, entry.record::<Player>()?.clone()))
    });
    players.filter(|(id, _)| *id != PlayerId::GUEST).collect()
}

fn doubts(theirs: &Roster, here: &Roster, games: &[(StoredGame, Entry)]) -> Vec<UncertainPlayer> {
    let doubts = theirs.iter().filter_map(|(&id, player)| {
        let Match::Unsure(candidates) = matching::find(id, player, here) else { return None };
        let games = games.iter().filter(|(game, _)| game.color_of(id).is_some()).count();
        Some(UncertainPlayer { name: player.name.clone(), games, candidates, id })
    });
    doubts.collect()
}

/// Files the games that are not there yet. One that went another way here gets the next free id.
fn file_new_games<'a>(
    month: &mut Document,
    on_boards: &BTreeMap<GameId, StoredGame>,
    games: impl Iterator<Item = (StoredGame, &'a Entry)>,
) {
    let filed = filing::filed_games(month.entries()).map(|(game, _)| (game.id, game));
    let mut ours: BTreeMap<_, _> = filed.collect();
    ours.extend(on_boards.clone());
    for (mut game, entry) in games {
        if game.id.neighbours().any(|id| ours.get(&id).is_some_and(|ours| ours.covers(&game))) {
            continue;
        }
        let has_room = |id: GameId, game: &StoredGame| match month.entries().get(&id.key()) {
            _ if on_boards.contains_key(&id) => false,
            None => true,
            Some(entry) => entry.record::<Filed>().is_some_and(|filed| {
                filed.game().is_none_or(|filed| ours.contains_key(&id) && game.covers(filed))
            }),
        };
        while !has_room(game.id, &game) {
            game.id = game.id.next();
        }
        if game.ending == Ending::InProgress {
            game.ending = Ending::SetAside;
        }
        month.put(&game.id.key(), Some(entry.succeeded_by(Rc::new(Filed::Game(game)))));
    }
}
