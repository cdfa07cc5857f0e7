//! A player's strength on the levels' own Elo scale.

use crate::engine::Level;
use crate::records::game::standing::Outcome;

/// Where a newcomer is assumed to stand.
pub(crate) const FIRST_OPPONENT: Level = Level::Giga1;
/// The lead at which the odds are ten to one.
const ELO_DECADE: f64 = 400.0;
/// The most that the first game can move a rating. Later games count less and less, so that a
/// strong newcomer climbs the ladder in an evening and a settled rating stays calm.
const FIRST_STAKE: f64 = 400.0;
const SETTLED_STAKE: f64 = 32.0;
/// After so many games the stake has halved.
const HALVING_GAMES: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    elo: f64,
    games: u32,
}

impl Rating {
    /// `None` before the first rated game.
    pub fn value(self) -> Option<i32> {
        (self.games > 0).then_some(self.points())
    }

    /// Before the first rated game, where a newcomer is assumed to stand.
    pub fn points(self) -> i32 {
        self.elo.round() as i32
    }

    /// The level that should give the closest game.
    pub fn suggested_opponent(self) -> Level {
        let distance = |level: &Level| level.rating().abs_diff(self.elo as i32);
        Level::all().min_by_key(distance).unwrap_or(FIRST_OPPONENT)
    }

    pub(crate) fn add(&mut self, opponent: Level, outcome: Outcome) {
        let expected = expected_score(f64::from(opponent.rating()) - self.elo);
        let scored = match outcome {
            Outcome::Won => 1.0,
            Outcome::Drawn => 0.5,
            Outcome::Lost => 0.0,
        };
        let stake = FIRST_STAKE * HALVING_GAMES / (HALVING_GAMES + f64::from(self.games));
        self.elo += stake.max(SETTLED_STAKE) * (scored - expected);
        self.elo = self.elo.max(Level::Random.rating().into());
        self.games += 1;
    }
}

/// From 0 to 1, against someone who is rated so many points higher.
pub(crate) fn expected_score(deficit: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(deficit / ELO_DECADE))
}

impl Default for Rating {
    fn default() -> Rating {
        Rating { elo: FIRST_OPPONENT.rating().into(), games: 0 }
    }
}
