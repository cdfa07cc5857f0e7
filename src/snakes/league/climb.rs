//! A challenger's climb through the arenas.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::snakes::rules::battle::draw;
use crate::snakes::{ARENAS, Club, MATCH_BATTLES, Match};

/// The challenger is the first entrant of an arena's match.
const CHALLENGER: usize = 0;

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

    pub fn is_at_top(&self) -> bool {
        self.arena == ARENAS - 1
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

pub(in crate::snakes) fn lowest_scorer(points: &[u32], lots: &mut StdRng) -> Option<usize> {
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
