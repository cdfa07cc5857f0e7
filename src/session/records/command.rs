//! The changes to players, history and library that a screen can ask for, and their answers.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use crate::notation::ParsedGames;
use crate::records::library::{Details, Gain};
use crate::records::{GameId, PlayerId};
use crate::store::{
    ImportAnswer, ImportQuestion, Imported, NameError, Notice, StudyKey, Unreadable,
};

#[derive(Clone, Debug, PartialEq)]
pub enum RecordsCommand {
    /// The newcomer takes Guest's usual seat and, if wished, Guest's games and progress.
    AddPlayer {
        name: String,
        keeps_guests_records: bool,
    },
    /// Finds or adds whoever is to play a friend under this name.
    NameForFriend(String),
    RenamePlayer(PlayerId, String),
    DeletePlayer(PlayerId),
    DeleteGames(Vec<GameId>),
    NameStudy(StudyKey, String),
    DeleteStudy(StudyKey),

    /// Looks for what other windows have done to the library.
    RecheckLibrary,
    /// Merges the games of some files into it.
    KeepGames(OpenedGames),
    /// These three name the collection by its id.
    RenameCollection(String, String),
    CorrectGame {
        collection: String,
        game: usize,
        seen: Box<Details>,
        wished: Box<Details>,
    },
    DeleteCollection(String),

    ExportBackup,
    AnswerImport(ImportAnswer),
    CancelImport,
    /// Has the store's next notice told.
    TakeNotice,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RecordsEvent {
    /// Answers the three commands that give a name.
    Named(Result<PlayerId, NameError>),
    /// `None` if the storage refused.
    GamesDeleted(Option<usize>),
    /// What the files that were opened have brought is saved now.
    GamesKept(Gain),
    BackupMade(Rc<str>),
    /// These two have the backup's name.
    BackupRefused(String, Unreadable),
    Imported(String, Box<Imported>),
    /// The page has yet to fetch the code that imports.
    ImportWaits,
    /// With its number, from 1, and how many there are. Nothing is imported before the last answer.
    ImportAsks(ImportQuestion, usize, usize),
    Notice(Notice),
}

/// Equal only to its own clones.
#[derive(Clone)]
pub struct OpenedGames(pub Arc<ParsedGames>);

impl PartialEq for OpenedGames {
    fn eq(&self, other: &OpenedGames) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for OpenedGames {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.files().fmt(out)
    }
}
