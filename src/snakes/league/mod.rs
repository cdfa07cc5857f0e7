//! What lasts from one battle to the next: the club, its careers, matches, the ladder and bets.

pub(super) mod bet;
pub(super) mod bout;
pub(super) mod career;
pub(super) mod climb;
pub(super) mod club;
pub(super) mod contest;
pub(super) mod ladder;
mod lineup;
mod merge;
mod purse;
pub(super) mod replay;
pub(super) mod residents;
