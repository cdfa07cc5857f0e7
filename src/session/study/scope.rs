//! The games that a player has narrowed the explorer to.

use std::rc::Rc;

use crate::engine::Position;
use crate::records::library::{Collection, Continuation, Filter, continuations};
use crate::records::preparation::{Games, Scope};
use crate::records::{PlayerId, StoredGame};
use crate::session::Library;
use crate::store::Store;
use crate::text::Language;

#[derive(Clone, Default)]
pub struct GamesInScope {
    /// Each with its id.
    pub collections: Vec<(String, Rc<Collection>)>,
    /// If the one collection is made of the history's games, those.
    pub own: Rc<[StoredGame]>,
    pub filter: Filter,
}

impl GamesInScope {
    pub fn of(
        scope: &Scope,
        player: PlayerId,
        library: &Library,
        store: &Store,
        language: Language,
    ) -> GamesInScope {
        let (mut collections, mut filter) = (library.shared().to_vec(), scope.filter.clone());
        let mut own = Vec::new();
        match &scope.games {
            Games::Collection(id) => collections.retain(|(other, _)| other == id),
            Games::Library => {}
            Games::Own => {
                own = store.finished_games_of(player);
                let mut games = Collection::default();
                own.iter().for_each(|stored| games.add(&store.scoresheet(stored, language)));
                collections = vec![(String::new(), Rc::new(games))];
                filter.player = Some(store.player_name(player, language).to_owned());
            }
        }
        GamesInScope { collections, own: own.into(), filter }
    }

    pub fn collections(&self) -> impl Iterator<Item = &Collection> {
        self.collections.iter().map(|(_, collection)| &**collection)
    }

    pub fn continuations(&self, position: Position) -> Vec<Continuation> {
        continuations(self.collections(), &self.filter, position)
    }
}

/// Makes [`GamesInScope`] anew only when what they rest on has changed.
#[derive(Default)]
pub struct ScopeCache {
    pub games: GamesInScope,
    made_for: Option<(Scope, u64)>,
}

impl ScopeCache {
    /// Returns whether they are others now.
    pub fn follow(
        &mut self,
        scope: &Scope,
        player: PlayerId,
        library: &Library,
        store: &Store,
        language: Language,
    ) -> bool {
        library.load();
        let revision =
            if scope.games == Games::Own { store.revision() } else { library.revision() };
        let is_stale = !self.made_for.as_ref().is_some_and(|it| it.0 == *scope && it.1 == revision);
        if is_stale {
            self.games = GamesInScope::of(scope, player, library, store, language);
            self.made_for = Some((scope.clone(), revision));
        }
        is_stale
    }
}
