//! Play coins on a battle.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

use nanoserde::{DeRon, SerRon};

use crate::snakes::{Snake, SnakeId, winner};

/// The stakes on offer are these times a power of ten, and everything.
const ROUND_STAKES: [u32; 3] = [1, 2, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Bet {
    pub on: SnakeId,
    pub stake: u32,
}

/// What a bet came to.
#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Settlement {
    pub bet: Bet,
    /// The name of the snake that won the battle, unless it was a tie.
    pub winner: Option<String>,
    /// What came back for the stake.
    pub payout: u32,
    /// The purse afterwards.
    pub coins: u32,
}

impl Bet {
    /// What can be staked from a purse of so many coins, from the least up.
    pub fn stakes(coins: u32) -> impl Iterator<Item = u32> {
        let powers = std::iter::successors(Some(1u32), |power| power.checked_mul(10));
        let round = powers.flat_map(|power| ROUND_STAKES.map(|stake| stake.saturating_mul(power)));
        round.take_while(move |&stake| stake < coins).chain([coins])
    }

    /// Where the snake that was backed sits, if it does.
    pub fn seat(self, snakes: &[Snake]) -> Option<usize> {
        snakes.iter().position(|snake| snake.id == self.on)
    }

    pub(in crate::snakes) fn payout(self, snakes: &[Snake], lengths: &[u32]) -> u32 {
        match winner(lengths) {
            None => self.stake,
            Some(seat) if snakes[seat].id == self.on => {
                self.stake.saturating_mul(lengths.len() as u32)
            }
            Some(_) => 0,
        }
    }
}
