//! What a snake's passport says: rating, record and recent fights.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

use nanoserde::{DeRon, SerRon};

use crate::snakes::{Bout, Match, START_LENGTH, Snake, winner};

const START_RATING: i32 = 1000;
const RECENT_FIGHTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum Outcome {
    Won,
    /// Shared the top score.
    Tied,
    Lost,
}

impl Outcome {
    pub fn of(entrant: usize, scores: &[u32]) -> Outcome {
        match winner(scores) {
            Some(winner) if winner == entrant => Outcome::Won,
            None if scores.iter().all(|&score| score <= scores[entrant]) => Outcome::Tied,
            _ => Outcome::Lost,
        }
    }
}

/// A single battle or a match.
#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Fight {
    pub rivals: Vec<String>,
    pub battles: u32,
    pub points: u32,
    pub outcome: Outcome,
    pub rating_change: i32,
    /// Release 1.0.0 kept none.
    pub bout: Option<Bout>,
}

#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Career {
    pub rating: i32,
    /// Battles, alone or in matches, by outcome.
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
    pub longest: u32,
    /// Newest first.
    pub recent: Vec<Fight>,
}

impl Default for Career {
    fn default() -> Career {
        Career { rating: START_RATING, won: 0, tied: 0, lost: 0, longest: 0, recent: Vec::new() }
    }
}

impl Career {
    pub fn battles(&self) -> u32 {
        self.won.saturating_add(self.tied).saturating_add(self.lost)
    }

    /// Enters a battle that was part of no match, and so leaves the rating alone.
    pub fn enter_battle(&mut self, seat: usize, snakes: &[Snake], seed: u64, lengths: &[u32]) {
        self.count(seat, lengths);
        self.remember(Fight::new(seat, snakes, seed, lengths, 1));
    }

    /// Enters a match and returns the change of rating.
    pub fn enter_match(&mut self, entrant: usize, played: &Match) -> i32 {
        played.rounds.iter().for_each(|round| self.count(entrant, &round.lengths));
        let battles = played.rounds.len() as u32;
        let fight = Fight::new(entrant, &played.entrants, played.seed, &played.points(), battles);
        let rating_change = rating_change(fight.points, fight.battles, self.battles());
        self.rating = self.rating.saturating_add(rating_change);
        self.remember(Fight { rating_change, ..fight });
        rating_change
    }

    /// Changes the snakes that its fights were kept with.
    pub(in crate::snakes) fn revise_replays(&mut self, change: impl Fn(&mut Snake)) {
        self.recent.iter_mut().filter_map(|it| it.bout.as_mut()).for_each(|it| it.revise(&change));
    }

    fn count(&mut self, entrant: usize, lengths: &[u32]) {
        let tally = match Outcome::of(entrant, lengths) {
            Outcome::Won => &mut self.won,
            Outcome::Tied => &mut self.tied,
            Outcome::Lost => &mut self.lost,
        };
        *tally = tally.saturating_add(1);
        self.longest = self.longest.max(lengths[entrant]);
    }

    fn remember(&mut self, fight: Fight) {
        self.recent.insert(0, fight);
        self.recent.truncate(RECENT_FIGHTS);
    }
}

impl Fight {
    fn new(entrant: usize, snakes: &[Snake], seed: u64, points: &[u32], battles: u32) -> Fight {
        let mut rivals: Vec<_> = snakes.iter().map(|snake| snake.name.clone()).collect();
        rivals.remove(entrant);
        let (outcome, bout) = (Outcome::of(entrant, points), Some(Bout::new(snakes, seed)));
        Fight { rivals, battles, points: points[entrant], outcome, rating_change: 0, bout }
    }
}

/// `lifetime_battles` includes the `battles` of the match.
pub(in crate::snakes) fn rating_change(points: u32, battles: u32, lifetime_battles: u32) -> i32 {
    let growth = i64::from(points) - START_LENGTH as i64 * i64::from(battles);
    let change = match growth.checked_div(lifetime_battles.into()) {
        Some(0) | None => growth.signum(),
        Some(change) => change,
    };
    change as i32
}
