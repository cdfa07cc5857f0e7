//! Carries out the commands that change players, history and library.

use super::backups::Backups;
use super::command::{RecordsCommand, RecordsEvent};
use super::library::Library;
use crate::records::PlayerId;
use crate::store::{NameError, Store};

impl RecordsCommand {
    pub(in crate::session) fn apply(
        self,
        store: &mut Store,
        library: &mut Library,
        backups: &mut Backups,
        now: i64,
    ) -> Option<RecordsEvent> {
        match self {
            RecordsCommand::AddPlayer { name, keeps_guests_records } => {
                return Some(RecordsEvent::Named(add_player(
                    store,
                    &name,
                    keeps_guests_records,
                    now,
                )));
            }
            RecordsCommand::NameForFriend(name) => {
                return Some(RecordsEvent::Named(store.player_for_link(&name, now)));
            }
            RecordsCommand::RenamePlayer(id, name) => {
                return Some(RecordsEvent::Named(store.rename_player(id, &name).map(|()| id)));
            }
            RecordsCommand::DeletePlayer(id) => store.delete_player(id),
            RecordsCommand::DeleteGames(ids) => {
                let count = store.delete_games(&ids).then_some(ids.len());
                return Some(RecordsEvent::GamesDeleted(count));
            }
            RecordsCommand::NameStudy(key, name) => store.mark_study(&key, Some(name), now),
            RecordsCommand::DeleteStudy(key) => store.delete_study(&key),
            RecordsCommand::RecheckLibrary => library.recheck(store),
            RecordsCommand::KeepGames(games) => library.keep(&games.0, store),
            RecordsCommand::RenameCollection(id, name) => {
                store.update_collection(&id, |collection| collection.rename(name, now))
            }
            RecordsCommand::CorrectGame { collection, game, seen, wished } => {
                store.update_collection(&collection, |it| it.correct(game, &seen, &wished, now))
            }
            RecordsCommand::DeleteCollection(id) => store.delete_collection(&id),
            RecordsCommand::ExportBackup => backups.export(library, store),
            RecordsCommand::AnswerImport(answer) => backups.answer(Some(answer)),
            RecordsCommand::CancelImport => backups.answer(None),
            RecordsCommand::TakeNotice => return store.take_notice().map(RecordsEvent::Notice),
        }
        None
    }
}

fn add_player(
    store: &mut Store,
    name: &str,
    keeps_guests_records: bool,
    now: i64,
) -> Result<PlayerId, NameError> {
    let newcomer = store.add_player(name, now)?;
    if keeps_guests_records {
        store.give_guests_records_to(newcomer);
    }
    // They may have a seat already, as the successor of a deleted namesake.
    let mut seats = store.settings().setup.players;
    if !seats.contains(&newcomer)
        && let Some(seat) = seats.iter_mut().find(|it| **it == PlayerId::GUEST)
    {
        *seat = newcomer;
        store.update_settings(|settings| settings.setup.players = seats);
    }
    Ok(newcomer)
}
