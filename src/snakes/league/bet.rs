//! Play coins on a battle.

#![allow(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

use nanoserde::{DeRon, SerRon};

use crate::snakes::{Battle, Club, START_COINS, Snake, SnakeId, winner};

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

impl Club {
    /// Fills an empty purse, and returns what it holds then.
    pub fn refill(&mut self) -> Option<u32> {
        (self.coins == 0).then(|| {
            self.coins = START_COINS;
            self.coins
        })
    }

    /// No more is staked than the purse holds.
    pub fn place_bet(&mut self, bet: Option<Bet>) {
        self.bet = bet.map(|bet| Bet { stake: bet.stake.min(self.coins), ..bet });
    }

    /// Withdraws a bet on a snake that is no longer in the line-up, and tells if there was one.
    pub fn call_off_stray_bet(&mut self) -> bool {
        let is_stray = self.bet.is_some_and(|bet| bet.seat(&self.fighters()).is_none());
        self.bet.take_if(|_| is_stray).is_some()
    }

    /// Settles a bet as its battle begins. The seed has decided the result already, so nothing that
    /// the viewer does can change it. No more is staked than the purse holds by now.
    pub fn settle(&mut self, bet: Bet, snakes: &[Snake], seed: u64) -> Option<Settlement> {
        let bet = Bet { stake: bet.stake.min(self.coins), ..bet };
        bet.seat(snakes).filter(|_| bet.stake > 0)?;
        let lengths = Battle::new(&Vec::from_iter(snakes), seed).finish();
        let payout = bet.payout(snakes, &lengths);
        self.coins = (self.coins - bet.stake).saturating_add(payout);
        let winner = winner(&lengths).map(|seat| snakes[seat].name.clone());
        self.untold = Some(Settlement { bet, winner, payout, coins: self.coins });
        self.untold.clone()
    }
}
