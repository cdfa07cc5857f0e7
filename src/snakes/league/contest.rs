//! A match: several battles between the same snakes, who move on one seat each time.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::snakes::{Battle, Snake, winner};

pub const MATCH_BATTLES: u32 = 15;

/// A seed short enough to read out and type in.
pub fn fresh_seed(lots: &mut impl Rng) -> u64 {
    lots.random_range(0..1_000_000u32).into()
}

/// One battle of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub seed: u64,
    /// For each seat, the index of the entrant in it.
    pub seating: Vec<usize>,
    /// The final lengths by entrant.
    pub lengths: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub entrants: Vec<Snake>,
    pub seed: u64,
    pub rounds: Vec<Round>,
}

impl Match {
    pub fn play(entrants: Vec<Snake>, battles: u32, seed: u64) -> Match {
        let mut lots = StdRng::seed_from_u64(seed);
        let count = entrants.len();
        let play_round = |number: usize| {
            let seed = fresh_seed(&mut lots);
            let seating: Vec<_> = (0..count).map(|seat| (seat + number) % count).collect();
            let seated: Vec<_> = seating.iter().map(|&entrant| &entrants[entrant]).collect();
            let mut lengths = Battle::new(&seated, seed).finish();
            lengths.rotate_right(number % count);
            Round { seed, seating, lengths }
        };
        let rounds = (0..battles as usize).map(play_round).collect();
        Match { entrants, seed, rounds }
    }

    /// The sum of each entrant's final lengths.
    pub fn points(&self) -> Vec<u32> {
        self.points_after(self.rounds.len())
    }

    /// The same after so many battles.
    pub fn points_after(&self, battles: usize) -> Vec<u32> {
        let sum =
            |entrant: usize| self.rounds[..battles].iter().map(|it| it.lengths[entrant]).sum();
        (0..self.entrants.len()).map(sum).collect()
    }

    /// The entrants of a battle by seat.
    pub fn seated(&self, round: &Round) -> Vec<Snake> {
        round.seating.iter().map(|&entrant| self.entrants[entrant].clone()).collect()
    }

    pub fn winner(&self) -> Option<usize> {
        winner(&self.points())
    }
}
