//! A player's figures, derived from the history.

use std::collections::BTreeMap;

use super::player::{PlayerId, Seat};
use super::rating::{FIRST_OPPONENT, Rating};
use crate::engine::{Color, Level};
use crate::records::game::id::GameId;
use crate::records::game::standing::{Outcome, Standing};
use crate::records::game::stored_game::{Ending, StoredGame};

const LOSSES_FOR_A_TIP: u32 = 2;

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
    /// The share of wins in the games with a result, rounded.
    pub fn percent_won(&self) -> Option<u32> {
        let decided = self.won + self.drawn + self.lost;
        (self.won * 100 + decided / 2).checked_div(decided)
    }

    fn add(&mut self, stored: &StoredGame, color: Color) {
        self.played += 1;
        if stored.ending == Ending::PlayedOut {
            self.best_score = self.best_score.max(Some(stored.game.position().count(color)));
        }
        match stored.outcome(color) {
            Some(Outcome::Won) => self.won += 1,
            Some(Outcome::Drawn) => self.drawn += 1,
            Some(Outcome::Lost) => self.lost += 1,
            None => {}
        }
    }
}

/// How far a player has come with one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Rivalry {
    stars: u8,
    is_beaten_on_even_terms: bool,
    losses_since_win: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub total: Tally,
    pub by_level: BTreeMap<Level, Tally>,
    pub head_to_head: BTreeMap<PlayerId, Tally>,
    /// The same for friends by link, by their names.
    pub by_friend: BTreeMap<String, Tally>,
    /// The player's discs less the opponent's in each game with a result, the latest last. Whoever
    /// resigned or ran out of time is behind by at least one.
    pub margins: Vec<i8>,
    pub rating: Rating,
    /// The rating after each rated game, the latest last.
    pub ratings: Vec<i32>,
    rivalries: BTreeMap<Level, Rivalry>,
}

impl Statistics {
    /// Counts the finished games in which `player` had one colour, in the order in which they ended.
    /// Continued games do not count.
    pub fn of(player: PlayerId, history: &[StoredGame]) -> Statistics {
        let mut statistics = Statistics::default();
        finished_in_order(history).for_each(|stored| statistics.add(stored, player));
        statistics
    }

    /// The figures just before the game `id` ended, and just after. For a game that has not, both
    /// are the present ones.
    pub fn around(player: PlayerId, history: &[StoredGame], id: GameId) -> [Statistics; 2] {
        let mut before = Statistics::default();
        let earlier = finished_in_order(history).take_while(|stored| stored.id != id);
        earlier.for_each(|stored| before.add(stored, player));
        let mut after = before.clone();
        let the_game = history.iter().filter(|stored| stored.id == id && stored.ending.is_final());
        the_game.for_each(|stored| after.add(stored, player));
        [before, after]
    }

    /// The most that one game against `level` has earned: see [`StoredGame::stars`].
    pub fn stars(&self, level: Level) -> u8 {
        self.rivalries.get(&level).map_or(0, |rivalry| rivalry.stars)
    }

    /// The levels that have given a star, weakest first.
    pub fn beaten(&self) -> impl DoubleEndedIterator<Item = Level> {
        Level::all().filter(|&level| self.stars(level) > 0)
    }

    /// Whether the player has lost to `level` often enough, since they last beat it, to want advice.
    pub fn tip_is_due(&self, level: Level) -> bool {
        self.rivalries.get(&level).is_some_and(|it| it.losses_since_win >= LOSSES_FOR_A_TIP)
    }

    /// The level above the strongest one beaten on even terms. Whoever has beaten the top one is
    /// sent to the strongest that still has a star to give.
    pub fn next_opponent(&self) -> Level {
        let is_beaten =
            |level: &Level| self.rivalries.get(level).is_some_and(|it| it.is_beaten_on_even_terms);
        let Some(beaten) = Level::all().rev().find(is_beaten) else {
            return FIRST_OPPONENT;
        };
        let above = Level::all().skip_while(|&level| level != beaten).nth(1);
        let lacking = || Level::all().rev().find(|&it| self.stars(it) < StoredGame::MOST_STARS);
        above.or_else(lacking).unwrap_or(beaten)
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

    fn add(&mut self, stored: &StoredGame, player: PlayerId) {
        let Some(color) = stored.color_of(player).filter(|_| !stored.is_continued) else { return };
        self.total.add(stored, color);
        self.margins.extend(stored.margin(color));
        match stored.seats[!color] {
            Seat::Player(other) => self.head_to_head.entry(other).or_default().add(stored, color),
            Seat::Computer(_) if stored.had_stand_in => {}
            Seat::Computer(level) => self.add_against(level, stored, color),
            Seat::Friend(ref name) => {
                self.by_friend.entry(name.clone()).or_default().add(stored, color)
            }
            Seat::Named(_) => {}
        }
    }

    fn add_against(&mut self, level: Level, stored: &StoredGame, color: Color) {
        self.by_level.entry(level).or_default().add(stored, color);
        let Some(outcome) = stored.outcome(color) else { return };
        let rivalry = self.rivalries.entry(level).or_default();
        rivalry.stars = rivalry.stars.max(stored.stars());
        match outcome {
            Outcome::Won => {
                rivalry.losses_since_win = 0;
                rivalry.is_beaten_on_even_terms |= stored.is_on_even_terms();
            }
            Outcome::Drawn => {}
            Outcome::Lost => rivalry.losses_since_win += 1,
        }
        if stored.standing() == Standing::Rated {
            self.rating.add(level, outcome);
            self.ratings.push(self.rating.points());
        }
    }
}

/// Format 1 did not keep when a game ended, so its start stands in.
fn finished_in_order(history: &[StoredGame]) -> impl Iterator<Item = &StoredGame> {
    let mut finished: Vec<_> = history.iter().filter(|stored| stored.ending.is_final()).collect();
    finished.sort_by_cached_key(|it| it.ended.unwrap_or(it.id.started()));
    finished.into_iter()
}
