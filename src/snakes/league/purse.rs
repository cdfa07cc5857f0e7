//! The club's coins, and the bets that are made with them.

use crate::snakes::{Battle, Bet, Club, START_COINS, Settlement, Snake, winner};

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
