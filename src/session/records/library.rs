//! The library as the screens see it, and the games of opened files on their way into it.
//!
//! Nothing is read until something needs it, so that a large library costs a game nothing.

use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use crate::notation::ParsedGames;
use crate::records::library::{Collection, Gain};
use crate::store::{LibraryState, Store};

/// So many games are packed between two pictures.
const GAMES_A_FRAME: usize = 1000;

#[derive(Default)]
pub struct Library {
    /// By name, each with its id.
    collections: Vec<(String, Rc<Collection>)>,
    is_wanted: Cell<bool>,
    /// `None` until the reading has begun.
    state: Option<LibraryState>,
    files: VecDeque<IncomingFile>,
    /// What has come in since the player was last told.
    untold: Option<Gain>,
    revision: u64,
}

struct IncomingFile {
    games: Arc<ParsedGames>,
    left: Range<usize>,
    packed: Collection,
}

impl Library {
    /// Has the collections read in the course of the next frames, unless they have been.
    pub fn load(&self) {
        self.is_wanted.set(true);
    }

    pub fn is_ready(&self) -> bool {
        self.state == Some(LibraryState::Read) && self.files.is_empty()
    }

    /// Changes whenever a collection or a game may have changed its place.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn collections(&self) -> impl ExactSizeIterator<Item = &Collection> {
        self.collections.iter().map(|(_, collection)| &**collection)
    }

    /// Each with its id.
    pub fn shared(&self) -> &[(String, Rc<Collection>)] {
        &self.collections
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

    pub(super) fn recheck(&mut self, store: &mut Store) {
        self.load();
        self.hear_of_change(store);
    }

    /// The storage has changed, which matters once the library is wanted.
    pub(in crate::session) fn hear_of_change(&mut self, store: &mut Store) {
        self.state = None;
        store.recheck_library();
    }

    pub(super) fn keep(&mut self, games: &Arc<ParsedGames>, store: &mut Store) {
        for (file, left) in games.spans() {
            let name = Path::new(file).file_stem().map_or(file.into(), |it| it.to_string_lossy());
            let (games, packed) = (Arc::clone(games), Collection::new(&name));
            self.files.push_back(IncomingFile { games, left, packed });
        }
        self.recheck(store);
    }

    /// Whether there are games that quitting would lose.
    pub(in crate::session) fn is_taking_in(&self) -> bool {
        !self.files.is_empty()
    }

    /// Whether it has work for the very next frame.
    pub(in crate::session) fn is_busy(&self) -> bool {
        self.is_unfinished() && self.state != Some(LibraryState::Waiting)
    }

    pub(in crate::session) fn is_unfinished(&self) -> bool {
        self.is_wanted.get() && !self.is_ready()
    }

    /// Does a frame's work. Returns what the opened files have brought, once all of it is saved.
    pub(in crate::session) fn work(&mut self, store: &mut Store) -> Option<Gain> {
        if self.is_wanted.get() && matches!(self.state, None | Some(LibraryState::Reading)) {
            self.state = Some(store.read_library());
        }
        if self.state == Some(LibraryState::Read) {
            self.take_in_some(store);
        }
        self.untold.take_if(|_| self.files.is_empty() && !store.is_saving_library())
    }

    /// Takes over the store's collections if any has changed.
    pub(in crate::session) fn follow(&mut self, store: &Store) {
        let mut collections = store.collections();
        collections.sort_by_cached_key(|(id, it)| (it.name.to_lowercase(), id.clone()));
        let pairs = collections.iter().zip(&self.collections);
        let same = pairs.filter(|(new, old)| Rc::ptr_eq(&new.1, &old.1)).count();
        if same < collections.len().max(self.collections.len()) {
            self.collections = collections;
            self.revision += 1;
        }
    }

    fn take_in_some(&mut self, store: &mut Store) {
        let mut budget = GAMES_A_FRAME;
        while let Some(IncomingFile { games, left, packed }) = self.files.front_mut() {
            for index in left.by_ref().take(budget) {
                games.get(index).iter().for_each(|sheet| packed.add(sheet));
                budget -= 1;
            }
            let Some(file) = self.files.pop_front_if(|it| it.left.is_empty()) else { return };
            if !file.packed.is_empty() {
                *self.untold.get_or_insert_default() += store.add_to_library(&file.packed);
            }
        }
    }
}
