//! The parts of the session that each kind of screen is given. They read the records, and change
//! them only by commands.

use rand::rngs::StdRng;

use super::play::active_game::game_under_way;
use super::{
    ActiveGame, EngineClient, Library, Live, Preferences, Session, SnakeSelection, seat_names,
};
use crate::engine::ByColor;
use crate::narrator::Narrator;
use crate::platform::Now;
use crate::records::StoredGame;
use crate::store::Store;

/// What a screen borrows for the length of one call.
pub trait ScreenContext<'a> {
    fn of(session: &'a mut Session) -> Self;
}

impl ScreenContext<'_> for Preferences {
    fn of(session: &mut Session) -> Preferences {
        session.preferences()
    }
}

/// For the roster, the history and the statistics.
pub struct RecordsContext<'a> {
    pub library: &'a Library,
    pub store: &'a Store,
    pub preferences: Preferences,
}

impl<'a> ScreenContext<'a> for RecordsContext<'a> {
    fn of(session: &'a mut Session) -> RecordsContext<'a> {
        let preferences = session.preferences();
        RecordsContext { library: &session.library, store: &session.store, preferences }
    }
}

/// For the table and the screens round it.
pub struct PlayContext<'a> {
    pub store: &'a Store,
    pub narrator: &'a mut Narrator,
    pub active: Option<&'a ActiveGame>,
    pub live: &'a Live,
    /// The share of the engine that has arrived, while something waits for the rest.
    pub engine_download: Option<f32>,
    pub preferences: Preferences,
}

impl<'a> ScreenContext<'a> for PlayContext<'a> {
    fn of(session: &'a mut Session) -> PlayContext<'a> {
        let preferences = session.preferences();
        let Session { store, narrator, active, engine, live, .. } = session;
        let (active, engine_download) = (active.as_ref(), engine.download());
        PlayContext { store, narrator, active, live, engine_download, preferences }
    }
}

impl PlayContext<'_> {
    pub fn game_under_way(&self) -> Option<StoredGame> {
        game_under_way(self.active, self.store)
    }

    pub fn names(&self, stored: &StoredGame) -> ByColor<String> {
        seat_names(&stored.seats, self.store, self.preferences)
    }
}

/// For the study board, the puzzles and the lesson.
pub struct CoachContext<'a> {
    pub library: &'a Library,
    pub engine: &'a mut EngineClient,
    pub store: &'a Store,
    pub narrator: &'a mut Narrator,
    pub preferences: Preferences,
    pub now: Now,
}

impl<'a> ScreenContext<'a> for CoachContext<'a> {
    fn of(session: &'a mut Session) -> CoachContext<'a> {
        let (preferences, now) = (session.preferences(), session.now());
        let Session { library, engine, store, narrator, .. } = session;
        CoachContext { library, engine, store, narrator, preferences, now }
    }
}

/// For Snake Battle.
pub struct SnakeContext<'a> {
    pub store: &'a Store,
    pub selection: &'a mut SnakeSelection,
    pub narrator: &'a mut Narrator,
    pub rng: &'a mut StdRng,
    pub preferences: Preferences,
}

impl<'a> ScreenContext<'a> for SnakeContext<'a> {
    fn of(session: &'a mut Session) -> SnakeContext<'a> {
        let preferences = session.preferences();
        let Session { store, snakes, narrator, rng, .. } = session;
        SnakeContext { store, selection: &mut snakes.selection, narrator, rng, preferences }
    }
}

/// For the file requester: where it was last. At first that is empty, for the user's own folder.
pub struct FolderContext<'a>(pub &'a mut String);

impl<'a> ScreenContext<'a> for FolderContext<'a> {
    fn of(session: &'a mut Session) -> FolderContext<'a> {
        FolderContext(&mut session.drawer)
    }
}
