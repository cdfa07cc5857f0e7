//! The parts of the session that each kind of screen is lent.

use rand::rngs::StdRng;

use super::sitting::game_under_way;
use super::{EngineClient, Library, Preferences, Session, Sitting, Visit, seat_names};
use crate::engine::ByColor;
use crate::narrator::Narrator;
use crate::platform::Now;
use crate::records::{Records, StoredGame};

/// What a screen borrows for the length of one call.
pub trait Loan<'a> {
    fn of(session: &'a mut Session) -> Self;
}

impl Loan<'_> for Preferences {
    fn of(session: &mut Session) -> Preferences {
        session.preferences()
    }
}

/// For the roster, the history and the statistics.
pub struct Archive<'a> {
    pub library: &'a mut Library,
    pub records: &'a mut Records,
    pub preferences: Preferences,
}

impl<'a> Loan<'a> for Archive<'a> {
    fn of(session: &'a mut Session) -> Archive<'a> {
        let preferences = session.preferences();
        Archive { library: &mut session.library, records: &mut session.records, preferences }
    }
}

/// For the table and the screens round it. They change the game by commands only.
pub struct Lobby<'a> {
    pub records: &'a mut Records,
    pub narrator: &'a mut Narrator,
    pub sitting: Option<&'a Sitting>,
    /// The share of the engine that has arrived, while something waits for the rest.
    pub engine_download: Option<f32>,
    pub preferences: Preferences,
}

impl<'a> Loan<'a> for Lobby<'a> {
    fn of(session: &'a mut Session) -> Lobby<'a> {
        let preferences = session.preferences();
        let Session { records, narrator, sitting, engine, .. } = session;
        let (sitting, engine_download) = (sitting.as_ref(), engine.download());
        Lobby { records, narrator, sitting, engine_download, preferences }
    }
}

impl Lobby<'_> {
    pub fn game_under_way(&self) -> Option<StoredGame> {
        game_under_way(self.sitting, self.records)
    }

    pub fn names(&self, stored: &StoredGame) -> ByColor<String> {
        seat_names(&stored.seats, self.records, self.preferences)
    }
}

/// For the study board, the puzzles and the lesson.
pub struct Coach<'a> {
    pub library: &'a mut Library,
    pub engine: &'a mut EngineClient,
    pub records: &'a mut Records,
    pub narrator: &'a mut Narrator,
    pub preferences: Preferences,
    pub now: Now,
}

impl<'a> Loan<'a> for Coach<'a> {
    fn of(session: &'a mut Session) -> Coach<'a> {
        let (preferences, now) = (session.preferences(), session.now());
        let Session { library, engine, records, narrator, .. } = session;
        Coach { library, engine, records, narrator, preferences, now }
    }
}

/// For Snake Battle.
pub struct Clubhouse<'a> {
    pub records: &'a mut Records,
    pub visit: &'a mut Visit,
    pub narrator: &'a mut Narrator,
    pub rng: &'a mut StdRng,
    pub preferences: Preferences,
}

impl<'a> Loan<'a> for Clubhouse<'a> {
    fn of(session: &'a mut Session) -> Clubhouse<'a> {
        let preferences = session.preferences();
        let Session { records, snakes, narrator, rng, .. } = session;
        Clubhouse { records, visit: snakes, narrator, rng, preferences }
    }
}

/// For the file requester: where it was last. At first that is empty, for the user's own folder.
pub struct Drawer<'a>(pub &'a mut String);

impl<'a> Loan<'a> for Drawer<'a> {
    fn of(session: &'a mut Session) -> Drawer<'a> {
        Drawer(&mut session.drawer)
    }
}
