//! Where a puzzle comes from, and what a try at it does to the player's record.

use crate::engine::Position;
use crate::engine::puzzle::{Grade, Recipe};
use crate::notation::Date;
use crate::platform::Now;
use crate::records::Practice;
use crate::screens::dates::date;
use crate::text::Language;

const SECONDS_PER_DAY: i64 = 86_400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The day is counted from 1970.
    Daily(u32),
    Drill(Position),
    Graded(Grade, u32),
}

/// The day on the player's own calendar.
pub fn today(now: Now) -> u32 {
    ((now.unix + i64::from(now.utc_offset)).max(0) / SECONDS_PER_DAY) as u32
}

impl Source {
    pub fn next_drill(practice: &Practice, now: Now) -> Option<Source> {
        practice.due_drills(now.unix).first().copied().map(Source::Drill)
    }

    pub fn next_of_grade(practice: &Practice, grade: Grade) -> Source {
        Source::Graded(grade, practice.progress(grade).tried)
    }

    /// What the engine makes the puzzle from, unless it is there already.
    pub fn recipe(self) -> Option<Recipe> {
        match self {
            Source::Daily(day) => Some(Recipe::daily(day)),
            Source::Drill(_) => None,
            Source::Graded(grade, number) => Some(Recipe::graded(grade, number)),
        }
    }

    /// Only the first try counts.
    pub fn note_try(self, practice: &mut Practice, puzzle: Position, is_solved: bool, now: Now) {
        practice.note_try(puzzle, is_solved, now.unix);
        if let Source::Graded(grade, _) = self {
            practice.advance(grade, is_solved);
        }
    }

    /// The puzzle to follow this one. Whoever has just passed a grade moves up.
    pub fn successor(self, practice: &Practice, has_passed: bool, now: Now) -> Option<Source> {
        match self {
            Source::Daily(_) => None,
            Source::Drill(_) => Source::next_drill(practice, now),
            Source::Graded(grade, _) => {
                let harder = Grade::all().find(|&other| has_passed && other > grade);
                Some(Source::next_of_grade(practice, harder.unwrap_or(grade)))
            }
        }
    }

    pub fn title(self, language: Language) -> String {
        match self {
            Source::Daily(day) => {
                let date = date(language, Date::from_unix(i64::from(day) * SECONDS_PER_DAY));
                language.format("puzzle.title-daily", &[("date", &date)])
            }
            Source::Drill(_) => language.text("puzzle.title-drill").to_owned(),
            Source::Graded(grade, number) => {
                let values = [
                    ("grade", &(grade.index() + 1) as _),
                    ("number", &(u64::from(number) + 1) as _),
                ];
                language.format("puzzle.title-graded", &values)
            }
        }
    }
}
