//! The library's collections in memory, and their way to and from the machine's shelf.
//!
//! Nothing is read until something needs it, so that a large library costs a game nothing.

use std::collections::{BTreeSet, VecDeque};
use std::path::Path;
use std::rc::Rc;

use crate::notation::ParsedGames;
use crate::platform::{Event, File, Request};
use crate::records::library::Collection;
use crate::store::StorageError;

/// So many games are taken in between two pictures.
const GAMES_A_FRAME: usize = 1000;

/// What the player should be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LibraryNews {
    /// So many games of the files that were opened are on the shelf now.
    Kept(usize),
    /// A change lives only in memory.
    NotKept(StorageError),
    NotRead,
    /// A backup was made, and there are collections, which it does not hold.
    NotInBackup,
    /// So many stored collections cannot be read. They are left as they are.
    Damaged(usize),
}

#[derive(Default)]
pub struct Library {
    /// By name. Each has the name under which it is stored, which never changes.
    collections: Vec<(String, Collection)>,
    has_asked: bool,
    is_loaded: bool,
    /// The stored names of those whose last change the shelf has not confirmed.
    unconfirmed: BTreeSet<String>,
    intake: VecDeque<Intake>,
    /// The games taken in since the player was last told of any.
    untold: usize,
    damaged: usize,
    follows_backup: bool,
    revision: u64,
    news: Option<LibraryNews>,
    requests: Vec<Request>,
}

/// One file's games on their way in.
struct Intake {
    games: Rc<ParsedGames>,
    left: std::ops::Range<usize>,
    collection: Collection,
}

impl Library {
    /// Has the collections read, unless that was asked for before.
    pub fn load(&mut self) {
        if !self.has_asked {
            self.reload();
        }
    }

    /// Catches up with what other windows have stored.
    pub fn reload(&mut self) {
        self.has_asked = true;
        self.requests.push(Request::ReadShelf);
    }

    pub fn is_ready(&self) -> bool {
        self.is_loaded && self.intake.is_empty()
    }

    /// Changes whenever a collection or a game may have changed its place.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn collections(&self) -> impl ExactSizeIterator<Item = &Collection> {
        self.collections.iter().map(|(_, collection)| collection)
    }

    pub fn collection(&self, index: usize) -> &Collection {
        &self.collections[index].1
    }

    /// What a collection is known by, wherever it comes to stand.
    pub fn id(&self, index: usize) -> &str {
        &self.collections[index].0
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.collections.iter().position(|(other, _)| other == id)
    }

    /// Makes a collection of each file's games, in the course of the next frames.
    pub fn keep(&mut self, games: &Rc<ParsedGames>) {
        for (file, left) in games.spans() {
            let name = Path::new(file).file_stem().map_or(file.into(), |it| it.to_string_lossy());
            self.intake.push_back(Intake {
                games: Rc::clone(games),
                left,
                collection: Collection::new(&name),
            });
        }
        self.load();
    }

    pub fn edit(&mut self, id: &str, change: impl FnOnce(&mut Collection)) {
        let Some(index) = self.index_of(id) else { return };
        let (id, mut collection) = self.collections.remove(index);
        change(&mut collection);
        collection.is_edited = true;
        self.shelve(id, collection);
    }

    pub fn delete(&mut self, id: &str) {
        self.collections.retain(|(other, _)| other != id);
        self.unconfirmed.insert(id.to_owned());
        self.requests.push(Request::Unshelve(id.to_owned()));
        self.revision += 1;
    }

    /// Has the player told, if there turn out to be collections, that the backup lacks them.
    pub fn note_backup(&mut self) {
        self.follows_backup = true;
        self.load();
    }

    pub fn take_news(&mut self) -> Option<LibraryNews> {
        if self.is_loaded
            && std::mem::take(&mut self.follows_backup)
            && !self.collections.is_empty()
        {
            return Some(LibraryNews::NotInBackup);
        }
        let is_done = self.is_ready() && self.unconfirmed.is_empty() && self.untold > 0;
        self.news
            .take()
            .or_else(|| is_done.then(|| LibraryNews::Kept(std::mem::take(&mut self.untold))))
    }

    /// Returns whether the event came from the shelf.
    pub(super) fn hear(&mut self, event: &Event) -> bool {
        match event {
            Event::ShelfRead(Ok(files)) => self.take_stored(files),
            Event::ShelfRead(Err(_)) => {
                (self.is_loaded, self.news) = (true, Some(LibraryNews::NotRead))
            }
            Event::Shelved(id, Ok(())) => _ = self.unconfirmed.remove(id),
            Event::Shelved(id, Err(error)) => {
                self.unconfirmed.insert(id.clone());
                (self.untold, self.news) = (0, Some(LibraryNews::NotKept(*error)));
            }
            _ => return false,
        }
        true
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_loaded && !self.intake.is_empty()
    }

    pub(super) fn tick(&mut self) {
        let mut budget = GAMES_A_FRAME;
        while let Some(Intake { games, left, collection }) =
            self.intake.front_mut().filter(|_| self.is_loaded)
        {
            for index in left.by_ref().take(budget) {
                games.get(index).iter().for_each(|sheet| collection.add(sheet));
                budget -= 1;
            }
            let Some(done) = self.intake.pop_front_if(|it| it.left.is_empty()) else { return };
            self.admit(done.collection);
        }
    }

    pub(super) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// The same games replace their earlier copy, which may have lacked its names, unless the
    /// player has worked on that.
    fn admit(&mut self, mut collection: Collection) {
        let id = format!("{:016x}", collection.fingerprint());
        if collection.is_empty() {
            return;
        }
        self.untold += collection.len();
        collection.close();
        let earlier = self.index_of(&id).map(|index| self.collections.remove(index).1);
        self.shelve(id, earlier.filter(|earlier| earlier.is_edited).unwrap_or(collection));
    }

    fn shelve(&mut self, id: String, collection: Collection) {
        self.requests
            .push(Request::Shelve(File { name: id.clone(), bytes: collection.to_bytes() }));
        self.unconfirmed.insert(id.clone());
        self.collections.push((id, collection));
        self.sort();
    }

    fn take_stored(&mut self, files: &[File]) {
        self.collections.retain(|(id, _)| self.unconfirmed.contains(id));
        let mut damaged = 0;
        for file in files.iter().filter(|file| !self.unconfirmed.contains(&file.name)) {
            match Collection::from_bytes(&file.bytes) {
                Some(collection) => self.collections.push((file.name.clone(), collection)),
                None => damaged += 1,
            }
        }
        if std::mem::replace(&mut self.damaged, damaged) < damaged {
            self.news = Some(LibraryNews::Damaged(damaged));
        }
        self.is_loaded = true;
        self.sort();
    }

    fn sort(&mut self) {
        self.collections
            .sort_by_cached_key(|(id, collection)| (collection.name.to_lowercase(), id.clone()));
        self.revision += 1;
    }
}
