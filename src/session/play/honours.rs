//! What makes the end of a game an occasion.

use super::earnings::Earnings;
use crate::engine::{Color, Level};
use crate::records::{Ending, PlayerId, StoredGame};

/// A winner has come back from so many discs behind, with no more than so many squares left. Before
/// that, few discs are no sign of trouble.
const COMEBACK: (u8, usize) = (20, 20);
const OPPONENTS_PER_CUP: usize = 4;
/// The stars of a win on even terms.
const EVEN_WIN: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Honour {
    /// This side has left the other no disc.
    WipeOut(Color),
    /// From so many discs behind.
    Comeback(u8),
    /// Against this opponent.
    FirstWin(Level),
    ThirdStar(Level),
}

/// What follows the evaluation, on a screen of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    AskName,
    /// The cup for four more opponents beaten, counted from 1.
    Milestone(usize),
    Ending,
}

impl Honour {
    /// In the order in which they are shown.
    pub fn all_of(stored: &StoredGame, earnings: Option<&Earnings>) -> Vec<Honour> {
        let Some(winner) = stored.winner().filter(|_| stored.ending == Ending::PlayedOut) else {
            return Vec::new();
        };
        let late = stored.game.positions().filter(|it| it.empties().len() <= COMEBACK.1);
        let deficit = late.map(|it| it.count(!winner).saturating_sub(it.count(winner))).max();
        let is_persons = stored.seats[winner].level().is_none() && stored.friend() != Some(winner);
        let has_reached = |stars| {
            earnings.filter(|it| it.stars[0] < stars && stars <= it.stars[1]).map(|it| it.level)
        };
        let honours = [
            (stored.game.position().count(!winner) == 0).then_some(Honour::WipeOut(winner)),
            deficit.filter(|&it| it >= COMEBACK.0 && is_persons).map(Honour::Comeback),
            has_reached(1).map(Honour::FirstWin),
            has_reached(StoredGame::MOST_STARS).map(Honour::ThirdStar),
        ];
        honours.into_iter().flatten().collect()
    }
}

impl Sequel {
    /// The name comes first, as the cup and the certificate bear it.
    pub fn all_of(stored: &StoredGame, earnings: &Earnings) -> Vec<Sequel> {
        let (is_ending, [before, after]) = (brings_ending(stored), earnings.opponents_beaten);
        let is_first_win = before == 0 && after > 0;
        let is_milestone = after > before && after % OPPONENTS_PER_CUP == 0 && !is_ending;
        let sequels = [
            (earnings.player == PlayerId::GUEST && (is_first_win || is_ending))
                .then_some(Sequel::AskName),
            is_milestone.then_some(Sequel::Milestone(after / OPPONENTS_PER_CUP)),
            is_ending.then_some(Sequel::Ending),
        ];
        sequels.into_iter().flatten().collect()
    }
}

/// Whether a person has beaten the strongest level on even terms.
pub fn brings_ending(stored: &StoredGame) -> bool {
    stored.win_against_level().is_some_and(|it| it.1 == Level::Max) && stored.stars() >= EVEN_WIN
}
