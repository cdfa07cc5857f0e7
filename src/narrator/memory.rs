//! What an opponent remembers of the person who sits down with it. All of it is read from their games.

use super::observation::corner_beside;
use crate::engine::{Color, Game, Move};
use crate::records::{Outcome, StoredGame};

/// So many seconds since the last game are a long absence.
const LONG_ABSENCE: i64 = 7 * 24 * 60 * 60;
/// So many wins in a row are a streak.
const STREAK: usize = 3;
/// What happened so often in a game is a habit.
const HABIT: usize = 2;
/// To lead by so many discs with half the board empty is greed.
const GREED: u8 = 8;
const HALF_THE_BOARD: usize = 32;

/// Wins and losses are the person's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    LongAbsence,
    Streak(Outcome, usize),
    /// It showed in the last game, which was lost.
    Habit(Habit),
    LastGame(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Playing beside empty corners, which the opponent then took.
    GivingCorners,
    /// Turning many discs early.
    Greed,
    /// Having to pass.
    RunningOutOfMoves,
}

impl Memory {
    /// What is worth saying before the new `game`, the most striking first. The oldest game of
    /// `history` comes first.
    pub fn before(game: &StoredGame, history: &[StoredGame]) -> Vec<Memory> {
        let pair = |stored: &StoredGame| {
            let (color, level) = stored.person_against_level()?;
            Some((stored.seats[color].clone(), level))
        };
        let theirs = pair(game);
        let earlier = || history.iter().rev().filter(|it| pair(it) == theirs);
        let mut results = earlier().filter_map(|stored| {
            let (color, _) = stored.person_against_level()?;
            Some((stored.outcome(color)?, &stored.game, color))
        });
        let last_seen = earlier().map(|it| it.ended.unwrap_or(it.id.started())).max();
        // Nothing says when an unfinished game was last played.
        let was_away = earlier().next().is_some_and(|last| last.ending.is_final())
            && last_seen.is_some_and(|at| game.id.started().saturating_sub(at) >= LONG_ABSENCE);
        let mut memories = Vec::from_iter(was_away.then_some(Memory::LongAbsence));
        if let Some((outcome, last, color)) = results.next().filter(|it| it.0 != Outcome::Drawn) {
            let streak = 1 + results.take_while(|it| it.0 == outcome).count();
            memories.extend((streak >= STREAK).then_some(Memory::Streak(outcome, streak)));
            if outcome == Outcome::Lost {
                memories.extend(habits(last, color).map(Memory::Habit));
            }
            memories.push(Memory::LastGame(outcome));
        }
        memories
    }
}

fn habits(game: &Game, color: Color) -> impl Iterator<Item = Habit> {
    let end = game.position();
    let own_moves = || game.positions().zip(game.moves()).filter(|(at, _)| at.to_move() == color);
    let given = own_moves()
        .filter_map(|(before, played)| corner_beside(played.square()?, before))
        .filter(|&corner| end.disc_at(corner) == Some(!color))
        .fold(0_u64, |corners, corner| corners | 1 << corner.index());
    let halfway = game.positions().find(|position| position.empties().len() == HALF_THE_BOARD);
    let passes = own_moves().filter(|(_, played)| **played == Move::Pass).count();
    let signs = [
        (Habit::GivingCorners, given.count_ones() as usize >= HABIT),
        (Habit::Greed, halfway.is_some_and(|it| it.count(color) >= it.count(!color) + GREED)),
        (Habit::RunningOutOfMoves, passes >= HABIT),
    ];
    signs.into_iter().filter_map(|(habit, shows)| shows.then_some(habit))
}
