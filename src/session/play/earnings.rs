//! What a finished game has earned its player, and what they should do next.

use crate::engine::{Color, Level};
use crate::records::{Outcome, PlayerId, Seat, Standing, Statistics, StoredGame};
use crate::store::Store;

/// Of a player's game against a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Earnings {
    pub player: PlayerId,
    pub side: Color,
    pub level: Level,
    /// The stars from this level, before and after.
    pub stars: [u8; 2],
    /// How many levels have given a star, before and after.
    pub opponents_beaten: [usize; 2],
    /// Before and after, if the game was rated.
    pub rating: Option<[i32; 2]>,
    /// The rating before it was only assumed.
    pub is_first_rating: bool,
    /// After a win on even terms, the next opponent up.
    pub next: Option<Level>,
    /// After a loss, the even match if that is an opponent further down.
    pub easier: Option<Level>,
    pub is_tip_due: bool,
}

impl Earnings {
    pub fn of(stored: &StoredGame, store: &Store) -> Option<Earnings> {
        let (side, level) = stored.person_against_level()?;
        let Seat::Player(player) = stored.seats[side] else { return None };
        let around = Statistics::around(player, &store.history(), stored.id);
        let outcome = stored.outcome(side).filter(|_| !stored.is_continued && !stored.had_stand_in);
        Some(Earnings {
            player,
            side,
            level,
            stars: around.each_ref().map(|it| it.stars(level)),
            opponents_beaten: around.each_ref().map(|it| it.beaten().count()),
            rating: (stored.standing() == Standing::Rated)
                .then(|| around.each_ref().map(|it| it.rating.points())),
            is_first_rating: around[0].rating.value().is_none(),
            next: Level::all()
                .find(|&other| other > level)
                .filter(|_| outcome == Some(Outcome::Won) && stored.is_on_even_terms()),
            easier: Some(around[1].rating.suggested_opponent())
                .filter(|&even| even < level && outcome == Some(Outcome::Lost)),
            is_tip_due: outcome == Some(Outcome::Lost) && around[1].tip_is_due(level),
        })
    }
}
