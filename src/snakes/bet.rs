//! Play coins on a battle.

use super::{Battle, Club, Snake, SnakeId, winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bet {
    pub on: SnakeId,
    pub stake: u32,
}

/// What a bet came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settlement {
    pub bet: Bet,
    /// What came back for the stake.
    pub payout: u32,
    /// The purse afterwards.
    pub coins: u32,
}

impl Bet {
    /// Where the snake that was backed sits, if it does.
    pub fn seat(self, snakes: &[Snake]) -> Option<usize> {
        snakes.iter().position(|snake| snake.id == self.on)
    }

    pub(super) fn payout(self, snakes: &[Snake], lengths: &[u32]) -> u32 {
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
    /// Settles a bet as its battle begins. The seed has decided the result already, so nothing that
    /// the viewer does can change it. No more is staked than the purse holds by now.
    pub fn settle(&mut self, bet: Bet, snakes: &[Snake], seed: u64) -> Option<Settlement> {
        let bet = Bet { stake: bet.stake.min(self.coins), ..bet };
        bet.seat(snakes).filter(|_| bet.stake > 0)?;
        let payout = bet.payout(snakes, &Battle::new(&Vec::from_iter(snakes), seed).finish());
        self.coins = (self.coins - bet.stake).saturating_add(payout);
        Some(Settlement { bet, payout, coins: self.coins })
    }
}
