//! The eight arenas, and a challenger's climb through them.

use nanoserde::{DeRon, SerRon};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::battle::draw;
use super::{Club, MATCH_BATTLES, Match, built_ins};

pub const ARENAS: usize = 8;
pub const RESIDENTS: usize = 3;
/// The challenger is the first entrant of an arena's match.
const CHALLENGER: usize = 0;

/// The names of the residents, three to an arena, from the lowest arena up.
#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Ladder(Vec<String>);

impl Default for Ladder {
    fn default() -> Ladder {
        Ladder(built_ins().iter().map(|snake| snake.name.clone()).collect())
    }
}

impl Ladder {
    /// Whether each place has a snake of its own.
    pub fn is_whole(&self) -> bool {
        let is_first = |(place, name): (usize, &String)| self.place_of(name) == Some(place);
        self.0.len() == ARENAS * RESIDENTS && self.0.iter().enumerate().all(is_first)
    }

    pub fn names(&self) -> &[String] {
        &self.0
    }

    /// The residents of an arena, counted from 0.
    pub fn residents(&self, arena: usize) -> &[String] {
        &self.0[arena * RESIDENTS..][..RESIDENTS]
    }

    pub fn arena_of(&self, name: &str) -> Option<usize> {
        self.place_of(name).map(|place| place / RESIDENTS)
    }

    /// Where a snake's climb begins: at the bottom, or above the arena it lives in.
    fn first_arena(&self, name: &str) -> usize {
        self.arena_of(name).map_or(0, |arena| arena + 1)
    }

    /// Gives a resident's place to a successor. If that has a place already, the two swap.
    pub(super) fn replace(&mut self, resident: &str, successor: &str) {
        match (self.place_of(resident), self.place_of(successor)) {
            (Some(place), Some(left)) => self.0.swap(place, left),
            (Some(place), None) => self.0[place] = successor.to_owned(),
            (None, _) => {}
        }
    }

    /// Gives a resident's place to the homeless built-in snake that started nearest to it.
    pub(super) fn vacate(&mut self, resident: &str) {
        let Some(place) = self.place_of(resident) else { return };
        let homeless =
            built_ins().iter().enumerate().filter(|(_, s)| self.place_of(&s.name).is_none());
        if let Some((_, snake)) = homeless.min_by_key(|(start, _)| start.abs_diff(place)) {
            self.replace(resident, &snake.name);
        }
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.0.iter().position(|resident| resident == name)
    }
}

/// The match in one arena.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub arena: usize,
    pub played: Match,
}

impl Stage {
    pub fn is_won(&self) -> bool {
        self.played.winner() == Some(CHALLENGER)
    }
}

/// A challenger's way up the ladder, until it failed to win or had won the top arena.
#[derive(Clone, Debug, PartialEq)]
pub struct Climb {
    pub challenger: String,
    pub stages: Vec<Stage>,
    /// The lowest scorer of the highest arena won.
    pub ousted: Option<String>,
}

impl Climb {
    /// Plays the matches. The club is changed only by [`Club::enter_climb`].
    pub fn play(club: &Club, challenger: &str, seed: u64) -> Climb {
        let mut lots = StdRng::seed_from_u64(seed);
        let mut climb = Climb { challenger: challenger.into(), stages: Vec::new(), ousted: None };
        for arena in club.ladder.first_arena(challenger)..ARENAS {
            let residents = club.ladder.residents(arena).iter().map(String::as_str);
            let names = [challenger].into_iter().chain(residents);
            let Some(entrants) = names.map(|name| club.find(name).cloned()).collect() else {
                break;
            };
            let stage =
                Stage { arena, played: Match::play(entrants, MATCH_BATTLES, lots.random()) };
            let is_won = stage.is_won();
            if is_won {
                let last = lowest_scorer(&stage.played.points(), &mut lots);
                climb.ousted = last.map(|entrant| stage.played.entrants[entrant].name.clone());
            }
            climb.stages.push(stage);
            if !is_won {
                break;
            }
        }
        climb
    }

    pub fn highest_won(&self) -> Option<usize> {
        self.stages.iter().rfind(|stage| stage.is_won()).map(|stage| stage.arena)
    }
}

pub(super) fn lowest_scorer(points: &[u32], lots: &mut StdRng) -> Option<usize> {
    let least = points.iter().min()?;
    draw((0..points.len()).filter(|&entrant| points[entrant] == *least), lots)
}

impl Club {
    /// Enters the matches and moves the challenger in. Returns each match's changes of rating.
    pub fn enter_climb(&mut self, climb: &Climb) -> Vec<Vec<i32>> {
        if let Some(ousted) = &climb.ousted
            && self.find(&climb.challenger).is_some()
        {
            self.ladder.replace(ousted, &climb.challenger);
        }
        climb.stages.iter().map(|stage| self.enter_match(&stage.played)).collect()
    }
}
