//! Each player's drill box and progress through the puzzles.

use nanoserde::{DeRon, SerRon};

use super::game_id::GameId;
use super::record::Record;
use crate::engine::puzzle::Grade;
use crate::engine::review::EXACT_EMPTIES;
use crate::engine::{Color, Position};

const MINUTE: i64 = 60;
const DAY: i64 = 24 * 60 * MINUTE;
/// Seconds until a drill comes back after so many successes in a row. One more, and it is learnt.
const RESTS: [i64; 3] = [10 * MINUTE, DAY, 7 * DAY];
const MOST_DRILLS: usize = 200;
/// How many of a player's latest games are searched for wins thrown away.
pub(super) const SEARCHED_GAMES: usize = 20;
/// The puzzles of a grade to solve at the first try before the next grade is suggested.
pub const SOLVED_TO_PASS: u32 = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct Practice {
    /// Oldest first. Learnt ones stay, so that reviewing their game does not bring them back.
    drills: Vec<Drill>,
    /// Easiest first, as far as any was tried.
    grades: Vec<Progress>,
    /// The last day, counted from 1970, whose daily puzzle was solved.
    daily: Option<u32>,
    /// The keys of the games already searched.
    searched: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct Progress {
    pub tried: u32,
    /// At the first try.
    pub solved: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
struct Drill {
    /// Black's squares and White's as bits, and the side to move.
    discs: (u64, u64, Color),
    successes: u8,
    /// When it was last tried, in seconds since 1970.
    tried: Option<i64>,
}

impl Drill {
    fn new(position: Position) -> Drill {
        Drill { discs: position.to_bits(), successes: 0, tried: None }
    }

    fn position(&self) -> Option<Position> {
        Position::from_bits(self.discs)
    }

    fn is_due(&self, now: i64) -> bool {
        self.due().is_some_and(|due| due <= now)
    }

    /// When it is next to be played; never, once it is learnt.
    fn due(&self) -> Option<i64> {
        let rest = RESTS.get(usize::from(self.successes))?;
        Some(self.tried.map_or(i64::MIN, |tried| tried.saturating_add(*rest)))
    }
}

impl Practice {
    /// The drills to play at `now`, shortest first.
    pub fn due_drills(&self, now: i64) -> Vec<Position> {
        let due = self.drills.iter().filter(|drill| drill.is_due(now));
        let mut positions: Vec<_> = due.filter_map(Drill::position).collect();
        positions.sort_by_key(|position| position.empties().len());
        positions
    }

    /// How many drills are still to be learnt, due or not.
    pub fn open_drills(&self) -> usize {
        self.drills.iter().filter_map(Drill::due).count()
    }

    /// Returns whether it is new.
    pub fn add_drill(&mut self, position: Position) -> bool {
        let before = self.open_drills();
        self.add(Drill::new(position));
        self.open_drills() > before
    }

    pub fn remove_drill(&mut self, position: Position) {
        self.drills.retain(|drill| drill.position() != Some(position));
    }

    /// Notes a first try at any puzzle. One that was missed goes into the box if it is not there.
    pub fn note_try(&mut self, puzzle: Position, is_solved: bool, now: i64) {
        if !is_solved {
            self.add_drill(puzzle);
        }
        // A success counts only after the drill's rest.
        if let Some(drill) = self.drills.iter_mut().find(|it| it.position() == Some(puzzle))
            && (!is_solved || drill.is_due(now))
        {
            drill.successes = if is_solved { drill.successes.saturating_add(1) } else { 0 };
            drill.tried = Some(now);
        }
    }

    pub fn progress(&self, grade: Grade) -> Progress {
        self.grades.get(grade.index()).copied().unwrap_or_default()
    }

    /// Moves on to the next puzzle of a grade.
    pub fn advance(&mut self, grade: Grade, is_solved: bool) {
        let Progress { tried, solved } = self.progress(grade);
        let solved = solved.saturating_add(is_solved.into());
        self.set_progress(grade, Progress { tried: tried.saturating_add(1), solved });
    }

    /// The easiest grade not yet passed, or the hardest.
    pub fn suggested_grade(&self) -> Grade {
        let open = Grade::all().find(|&grade| self.progress(grade).solved < SOLVED_TO_PASS);
        open.unwrap_or(Grade::HARDEST)
    }

    pub fn has_solved_daily(&self, day: u32) -> bool {
        self.daily == Some(day)
    }

    pub fn solve_daily(&mut self, day: u32) {
        self.daily = Some(day);
    }

    pub fn mark_searched(&mut self, game: GameId) {
        self.add_searched(game.key());
    }

    pub(super) fn has_searched(&self, game: GameId) -> bool {
        self.searched.contains(&game.key())
    }

    fn add_searched(&mut self, key: String) {
        if let Err(place) = self.searched.binary_search(&key) {
            self.searched.insert(place, key);
            self.searched.drain(..self.searched.len().saturating_sub(SEARCHED_GAMES));
        }
    }

    fn set_progress(&mut self, grade: Grade, progress: Progress) {
        self.grades.resize(self.grades.len().max(grade.index() + 1), Progress::default());
        self.grades[grade.index()] = progress;
    }

    /// A full box gives up a learnt drill, and otherwise takes no more.
    fn add(&mut self, new: Drill) {
        if self.drills.iter().any(|drill| drill.discs == new.discs) {
            return;
        }
        if self.drills.len() >= MOST_DRILLS {
            let learnt = self.drills.iter().position(|drill| drill.due().is_none());
            let Some(learnt) = learnt.filter(|_| new.due().is_some()) else { return };
            self.drills.remove(learnt);
        }
        self.drills.push(new);
    }
}

impl Record for Practice {
    const COLLECTION: &'static str = "practice";

    fn is_sound(&self) -> bool {
        let is_endgame = |position: Position| position.empties().len() <= EXACT_EMPTIES;
        self.drills.iter().all(|drill| drill.position().is_some_and(is_endgame))
    }

    fn absorb(&mut self, imported: &Practice) {
        for &theirs in &imported.drills {
            match self.drills.iter_mut().find(|ours| ours.discs == theirs.discs) {
                Some(ours) if ours.tried < theirs.tried => *ours = theirs,
                _ => self.add(theirs),
            }
        }
        for (grade, &theirs) in Grade::all().zip(&imported.grades) {
            let ours = self.progress(grade);
            let (tried, solved) = (ours.tried.max(theirs.tried), ours.solved.max(theirs.solved));
            self.set_progress(grade, Progress { tried, solved });
        }
        self.daily = self.daily.max(imported.daily);
        imported.searched.iter().for_each(|key| self.add_searched(key.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::review::tests::{CLOSE_GAME, replay};
    use crate::records::tests::import;
    use crate::records::{MemoryStore, PlayerId, Records};

    fn endgame(empties: usize) -> Position {
        replay(&CLOSE_GAME[..2 * (60 - empties)]).position()
    }

    #[test]
    fn a_missed_drill_comes_back_and_three_successes_in_a_row_retire_it() {
        let (mut practice, drill) = (Practice::default(), endgame(6));
        practice.add_drill(drill);
        let mut now = 0;
        for (is_solved, rest) in [(true, DAY), (false, 10 * MINUTE), (true, DAY), (true, 7 * DAY)] {
            assert_eq!(practice.due_drills(now), [drill]);
            practice.note_try(drill, is_solved, now);
            practice.note_try(drill, true, now + 1);
            now += rest;
            assert_eq!(practice.due_drills(now - 1), []);
        }
        practice.note_try(drill, true, now);
        practice.add_drill(drill);
        assert_eq!((practice.open_drills(), practice.due_drills(i64::MAX)), (0, vec![]));
    }

    #[test]
    fn only_a_missed_puzzle_goes_into_the_box() {
        let mut practice = Practice::default();
        for (empties, is_solved) in [(8, false), (6, true), (4, false)] {
            practice.note_try(endgame(empties), is_solved, 0);
        }
        assert_eq!(practice.due_drills(DAY), [endgame(4), endgame(8)]);
    }

    #[test]
    fn five_solved_at_the_first_try_pass_a_grade() {
        let mut practice = Practice::default();
        let first = practice.suggested_grade();
        for is_solved in [true, true, false, true, true, true] {
            assert_eq!(practice.suggested_grade(), first);
            practice.advance(first, is_solved);
        }
        assert_eq!(practice.suggested_grade().index(), 1);
        assert_eq!(practice.progress(first), Progress { tried: 6, solved: 5 });
    }

    #[test]
    fn a_backup_merges_both_boxes_and_importing_it_again_changes_nothing() {
        let open = || Records::open(Box::new(MemoryStore::default()));
        let (mut here, mut there) = (open(), open());
        here.update_practice(PlayerId::GUEST, |practice| {
            practice.add_drill(endgame(6));
            practice.add_drill(endgame(8));
        });
        there.update_practice(PlayerId::GUEST, |practice| {
            practice.note_try(endgame(6), false, DAY);
            practice.add_drill(endgame(4));
            practice.advance(Grade::HARDEST, true);
            practice.solve_daily(7);
        });
        import(&mut here, &there.backup());
        let merged = here.practice(PlayerId::GUEST);
        assert_eq!(merged.due_drills(DAY), [endgame(4), endgame(8)]);
        assert_eq!((merged.open_drills(), merged.progress(Grade::HARDEST).solved), (3, 1));
        assert!(merged.has_solved_daily(7));
        import(&mut here, &there.backup());
        assert_eq!(here.practice(PlayerId::GUEST), merged);
    }
}
