//! Each player's drill box, progress through puzzles and course, and record of mistakes.

use nanoserde::{DeRon, SerRon};

use crate::coach::puzzle::{EXERCISES, Grade, Puzzle, Source, Task, Try};
use crate::coach::review::{Card, Idea};
use crate::engine::{Color, Position};

const MINUTE: i64 = 60;
const DAY: i64 = 24 * 60 * MINUTE;
/// Seconds until a drill comes back after so many successes in a row. One more, and it is learnt.
const RESTS: [i64; 3] = [10 * MINUTE, DAY, 7 * DAY];
/// Beyond so many drills the box forgets learnt ones. It never drops one that is still to learn.
const MOST_DRILLS: usize = 200;
/// How many of a player's latest games are searched for mistakes.
pub const SEARCHED_GAMES: usize = 20;
const MOST_CARDS: usize = 50;
/// The games that tell how somebody plays at present.
const LATEST_CARDS: usize = 10;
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
    /// Each exercise solved, by its chapter and index, in order.
    #[nserde(default)]
    exercises: Vec<(Idea, usize)>,
    /// By the keys of the games searched, oldest first.
    #[nserde(default)]
    cards: Vec<(String, Card)>,
}

/// What would do a player most good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextStep {
    Drills,
    /// The chapter on what has lately cost most discs.
    Mend(Idea),
    /// The first chapter that is not finished.
    Learn(Idea),
    Play,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct Progress {
    pub tried: u32,
    /// At the first try.
    pub solved: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Drill {
    /// Black's squares and White's as bits, and the side to move.
    discs: (u64, u64, Color),
    successes: u8,
    /// When it was last tried, in seconds since 1970.
    tried: Option<i64>,
    #[nserde(default)]
    task: Task,
}

impl Drill {
    fn new(Puzzle { position, task }: Puzzle) -> Drill {
        Drill { discs: position.to_bits(), successes: 0, tried: None, task }
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(Puzzle { position: Position::from_bits(self.discs)?, task: self.task.clone() })
    }

    fn asks_the_same(&self, other: &Drill) -> bool {
        self.discs == other.discs && self.task == other.task
    }

    fn is_due(&self, now: i64) -> bool {
        self.due().is_some_and(|due| due <= now)
    }

    /// When it is next to be played; never, once it is learnt.
    fn can_be_set(&self) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.is_sound())
    }

    fn due(&self) -> Option<i64> {
        let rest = RESTS.get(usize::from(self.successes)).filter(|_| self.can_be_set())?;
        Some(self.tried.map_or(i64::MIN, |tried| tried.saturating_add(*rest)))
    }
}

impl Practice {
    pub fn new(drills: Vec<Drill>, grades: Vec<Progress>, daily: Option<u32>) -> Practice {
        Practice { drills, grades, daily, ..Practice::default() }
    }

    /// The drills to play at `now`, shortest first.
    pub fn due_drills(&self, now: i64) -> Vec<Puzzle> {
        let due = self.drills.iter().filter(|drill| drill.is_due(now));
        let mut puzzles: Vec<_> = due.filter_map(Drill::puzzle).collect();
        puzzles.sort_by_cached_key(|puzzle| puzzle.position.empties().len());
        puzzles
    }

    /// Whether the player has tried a puzzle or solved an exercise. Cards and drills come unasked.
    pub fn has_begun(&self) -> bool {
        !self.exercises.is_empty() || !self.grades.is_empty() || self.daily.is_some()
    }

    /// How many drills are still to be learnt, due or not.
    pub fn open_drills(&self) -> usize {
        self.drills.iter().filter_map(Drill::due).count()
    }

    /// Returns whether it is new.
    pub fn add_drill(&mut self, puzzle: impl Into<Puzzle>) -> bool {
        let before = self.open_drills();
        self.add(Drill::new(puzzle.into()));
        self.open_drills() > before
    }

    pub fn remove_drills(&mut self, is_void: impl Fn(&Puzzle) -> bool) {
        self.drills.retain(|drill| !drill.puzzle().as_ref().is_some_and(&is_void));
    }

    /// Only the first try counts, but every move that is missed in an opening comes back.
    pub fn note(&mut self, Try { source, puzzle, is_first, is_solved }: Try, now: i64) {
        if let Some(puzzle) = puzzle.filter(|_| is_first || source.is_line()) {
            self.note_try(puzzle, is_solved, now);
        }
        match source {
            Source::Graded(grade, _) if is_first => self.advance(grade, is_solved),
            Source::Daily(day) if is_solved => self.solve_daily(day),
            Source::Exercise(idea, index) if is_solved => self.solve_exercise(idea, index),
            _ => {}
        }
    }

    pub fn next_drill(&self, now: i64) -> Option<Source> {
        self.due_drills(now).into_iter().next().map(Source::Drill)
    }

    pub fn next_of_grade(&self, grade: Grade) -> Source {
        Source::Graded(grade, self.progress(grade).tried)
    }

    /// The puzzle to follow `source`. Whoever has just passed a grade moves up.
    pub fn after(&self, source: &Source, has_passed: bool, now: i64) -> Option<Source> {
        match source.clone() {
            _ if source.is_last() => None,
            Source::Graded(grade, _) => {
                let harder = Grade::all().find(|&other| has_passed && other > grade);
                Some(self.next_of_grade(harder.unwrap_or(grade)))
            }
            Source::Mistake(all, index) => Some(Source::Mistake(all, index + 1)),
            Source::Exercise(idea, index) => Some(Source::Exercise(idea, index + 1)),
            Source::Repertoire(lines, index, color) => {
                Some(Source::Repertoire(lines, index + 1, color))
            }
            _ => self.next_drill(now),
        }
    }

    /// Notes a first try at any puzzle. One that was missed goes into the box if it is not there.
    pub fn note_try(&mut self, puzzle: impl Into<Puzzle>, is_solved: bool, now: i64) {
        let tried = Drill::new(puzzle.into());
        if !is_solved {
            self.add(tried.clone());
        }
        // A success counts only after the drill's rest.
        if let Some(drill) = self.drills.iter_mut().find(|it| it.asks_the_same(&tried))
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

    pub fn solve_exercise(&mut self, idea: Idea, index: usize) {
        if let Err(place) = self.exercises.binary_search(&(idea, index)) {
            self.exercises.insert(place, (idea, index));
        }
    }

    fn open_exercises(&self, idea: Idea) -> impl Iterator<Item = usize> {
        (0..EXERCISES).filter(move |&index| !self.exercises.contains(&(idea, index)))
    }

    pub fn solved_exercises(&self, idea: Idea) -> usize {
        EXERCISES - self.open_exercises(idea).count()
    }

    /// The first that is not solved. A finished chapter begins again.
    pub fn next_exercise(&self, idea: Idea) -> usize {
        self.open_exercises(idea).next().unwrap_or(0)
    }

    pub fn next_chapter(&self) -> Option<Idea> {
        Idea::ALL.into_iter().find(|&idea| self.solved_exercises(idea) < EXERCISES)
    }

    /// Of the games searched in which the player moved, oldest first.
    pub fn cards(&self) -> Vec<Card> {
        let cards = self.cards.iter().map(|(_, card)| card.clone());
        cards.filter(|card| *card != Card::default()).collect()
    }

    /// The latest cards, added up.
    pub fn lately(&self) -> Card {
        Card::sum(self.cards().into_iter().rev().take(LATEST_CARDS))
    }

    pub fn next_step(&self, now: i64) -> NextStep {
        let weakness = self.lately().weakness();
        match weakness.filter(|&idea| self.solved_exercises(idea) < EXERCISES) {
            Some(idea) => NextStep::Mend(idea),
            None if self.drills.iter().any(|drill| drill.is_due(now)) => NextStep::Drills,
            None => self.next_chapter().map_or(NextStep::Play, NextStep::Learn),
        }
    }

    pub fn has_searched(&self, game: &str) -> bool {
        self.cards.iter().any(|(key, _)| key == game)
    }

    /// `key` is the game's, and sorts as games do.
    pub fn add_card(&mut self, key: String, card: Card) {
        if let Err(place) = self.cards.binary_search_by(|(other, _)| other.cmp(&key)) {
            self.cards.insert(place, (key, card));
            self.cards.drain(..self.cards.len().saturating_sub(MOST_CARDS));
        }
    }

    fn set_progress(&mut self, grade: Grade, progress: Progress) {
        self.grades.resize(self.grades.len().max(grade.index() + 1), Progress::default());
        self.grades[grade.index()] = progress;
    }

    fn add(&mut self, new: Drill) {
        if !new.can_be_set() || self.drills.iter().any(|drill| drill.asks_the_same(&new)) {
            return;
        }
        if self.drills.len() >= MOST_DRILLS {
            if new.due().is_none() {
                return;
            }
            if let Some(learnt) = self.drills.iter().position(|drill| drill.due().is_none()) {
                self.drills.remove(learnt);
            }
        }
        self.drills.push(new);
    }

    /// Release 2.0.0 could file an endgame that is too deep to set. It is never due.
    pub fn is_sound(&self) -> bool {
        let is_sound = |puzzle: Puzzle| puzzle.is_sound() || puzzle.task == Task::Win;
        self.drills.iter().all(|drill| drill.puzzle().is_some_and(is_sound))
    }

    /// Takes in another copy. Taking the same one in again changes nothing.
    pub fn absorb(&mut self, imported: &Practice) {
        for theirs in imported.drills.iter().cloned() {
            match self.drills.iter_mut().find(|ours| ours.asks_the_same(&theirs)) {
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
        imported.exercises.iter().for_each(|&(idea, index)| self.solve_exercise(idea, index));
        imported.cards.iter().cloned().for_each(|(key, card)| self.add_card(key, card));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::review::Loss;
    use crate::coach::review::tests::{CLOSE_GAME, replay};

    fn endgame(empties: usize) -> Puzzle {
        replay(&CLOSE_GAME[..2 * (60 - empties)]).position().into()
    }

    #[test]
    fn a_missed_drill_comes_back_and_three_successes_in_a_row_retire_it() {
        let (mut practice, drill) = (Practice::default(), || endgame(6));
        practice.add_drill(drill());
        let mut now = 0;
        for (is_solved, rest) in [(true, DAY), (false, 10 * MINUTE), (true, DAY), (true, 7 * DAY)] {
            assert_eq!(practice.due_drills(now), [drill()]);
            practice.note_try(drill(), is_solved, now);
            practice.note_try(drill(), true, now + 1);
            now += rest;
            assert_eq!(practice.due_drills(now - 1), []);
        }
        practice.note_try(drill(), true, now);
        practice.add_drill(drill());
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
    fn the_box_takes_every_new_drill_however_many_it_holds() {
        let (mut practice, mut merged) = (Practice::default(), Practice::default());
        for number in 0..MOST_DRILLS + 5 {
            let task = Task::Recall { opening: number.to_string(), answer: "f5".parse().unwrap() };
            assert!(practice.add_drill(Puzzle { position: Position::OTHELLO, task }));
        }
        merged.add_drill(endgame(6));
        merged.absorb(&practice);
        assert_eq!(merged.open_drills(), MOST_DRILLS + 6);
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

    /// A game with one mistake of so many discs.
    fn card(idea: Idea, discs: u32) -> Card {
        let loss = Loss { moves: 1, discs };
        Card { phases: [loss; 3], ideas: vec![(idea, loss)] }
    }

    #[test]
    fn the_next_step_is_the_weakness_then_the_box_then_the_course() {
        let mut practice = Practice::default();
        let finish = |practice: &mut Practice, idea| {
            (0..EXERCISES).for_each(|index| practice.solve_exercise(idea, index))
        };
        practice.add_drill(endgame(6));
        practice.add_card(1_000.to_string(), card(Idea::Edges, 60));
        for second in 2..12 {
            let card = if second == 2 { card(Idea::Tempo, 40) } else { card(Idea::Parity, 4) };
            practice.add_card((1_000 + second).to_string(), card);
        }
        assert_eq!(practice.lately().ideas[0].0, Idea::Parity);
        assert_eq!(practice.next_step(0), NextStep::Mend(Idea::Tempo));
        finish(&mut practice, Idea::Tempo);
        assert_eq!(practice.next_step(0), NextStep::Drills);
        practice.note_try(endgame(6), true, 0);
        assert_eq!(practice.next_step(0), NextStep::Learn(Idea::Corners));
        Idea::ALL.into_iter().for_each(|idea| finish(&mut practice, idea));
        assert_eq!(practice.next_step(0), NextStep::Play);
    }
}
