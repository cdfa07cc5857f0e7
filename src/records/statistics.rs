//! A player's figures, derived from the history.

use std::collections::BTreeMap;

use super::{Ending, PlayerId, Rating, Seat, StoredGame};
use crate::engine::{Color, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Drawn,
    Lost,
}

impl Outcome {
    /// The outcome of a game that ended with so many discs more than the opponent.
    pub fn of_margin(margin: i8) -> Outcome {
        match margin {
            1.. => Outcome::Won,
            0 => Outcome::Drawn,
            _ => Outcome::Lost,
        }
    }
}

/// The count over some games. Those stopped with End are played, but not won, drawn or lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The most discs at the end of a game that was played out.
    pub best_score: Option<u8>,
}

impl Tally {
    /// The share of wins in the games played out, rounded.
    pub fn percent_won(&self) -> Option<u32> {
        let decided = self.won + self.drawn + self.lost;
        (self.won * 100 + decided / 2).checked_div(decided)
    }

    fn add(&mut self, result: Option<(Outcome, u8)>) {
        self.played += 1;
        let Some((outcome, discs)) = result else { return };
        self.best_score = self.best_score.max(Some(discs));
        match outcome {
            Outcome::Won => self.won += 1,
            Outcome::Drawn => self.drawn += 1,
            Outcome::Lost => self.lost += 1,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub total: Tally,
    pub by_level: BTreeMap<Level, Tally>,
    pub head_to_head: BTreeMap<PlayerId, Tally>,
    /// The player's discs less the opponent's in each game played out, oldest first.
    pub margins: Vec<i8>,
    pub rating: Rating,
}

impl Statistics {
    /// Counts the finished games of `history`, oldest first, in which `player` had one colour.
    pub fn of(player: PlayerId, history: &[StoredGame]) -> Statistics {
        let mut statistics = Statistics::default();
        for stored in history.iter().filter(|stored| stored.ending.is_final()) {
            if let Some(color) = stored.color_of(player) {
                statistics.add(stored, color);
            }
        }
        statistics
    }

    /// The latest outcome, and how many games in a row have had it.
    pub fn current_streak(&self) -> Option<(Outcome, usize)> {
        self.streaks().last()
    }

    pub fn longest_winning_streak(&self) -> usize {
        let wins = self.streaks().filter(|&(outcome, _)| outcome == Outcome::Won);
        wins.map(|(_, length)| length).max().unwrap_or(0)
    }

    fn streaks(&self) -> impl Iterator<Item = (Outcome, usize)> {
        let runs = self.margins.chunk_by(|a, b| a.signum() == b.signum());
        runs.map(|run| (Outcome::of_margin(run[0]), run.len()))
    }

    fn add(&mut self, stored: &StoredGame, color: Color) {
        let end = stored.game.position();
        let margin = end.count(color) as i8 - end.count(!color) as i8;
        let is_played_out = stored.ending == Ending::PlayedOut;
        let result = is_played_out.then(|| (Outcome::of_margin(margin), end.count(color)));
        self.total.add(result);
        self.margins.extend(is_played_out.then_some(margin));
        match stored.seats[!color] {
            Seat::Player(other) => self.head_to_head.entry(other).or_default().add(result),
            Seat::Computer(level) => {
                self.by_level.entry(level).or_default().add(result);
                if is_played_out && !stored.assisted && !stored.has_handicap() {
                    self.rating.add(level, Outcome::of_margin(margin));
                }
            }
            Seat::Named(_) => {}
        }
    }
}
