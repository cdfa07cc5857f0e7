//! Play coins on a battle.

use super::winner;

pub const START_COINS: u32 = 100;

/// The stake stays in the purse until the battle is over, so a stopped battle costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bet {
    pub seat: usize,
    pub stake: u32,
}

impl Bet {
    /// What comes back for the stake after a battle with these final lengths.
    pub fn payout(self, lengths: &[u32]) -> u32 {
        match winner(lengths) {
            None => self.stake,
            Some(seat) if seat == self.seat => self.stake.saturating_mul(lengths.len() as u32),
            Some(_) => 0,
        }
    }
}
