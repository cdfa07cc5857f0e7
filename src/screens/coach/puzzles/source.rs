//! Where a puzzle comes from, and what a try at it does to the player's record.

use std::rc::Rc;

use crate::coach::Practice;
use crate::coach::puzzle::{Attempt, EXERCISES, Example, Grade, Puzzle, Recipe, Task};
use crate::coach::review::{Idea, Review, Verdict};
use crate::engine::opening::names::Opening;
use crate::engine::{Color, Position};
use crate::jobs::{Job, Report};
use crate::notation::Date;
use crate::platform::Now;
use crate::screens::coach::words::chapter_name;
use crate::screens::parts::dates::date;
use crate::text::Language;

const SECONDS_PER_DAY: i64 = 86_400;

#[derive(Clone)]
pub enum Source {
    /// The day is counted from 1970.
    Daily(u32),
    Drill(Puzzle),
    Graded(Grade, u32),
    /// One of the costliest moves of a game, whose plies these are.
    Mistake {
        review: Rc<Review>,
        plies: Vec<usize>,
        index: usize,
    },
    /// By its index in the chapter.
    Exercise(Idea, usize),
    /// To be played with this colour.
    Opening(&'static Opening, Color),
}

/// The day on the player's own calendar.
pub fn today(now: Now) -> u32 {
    ((now.unix + i64::from(now.utc_offset)).max(0) / SECONDS_PER_DAY) as u32
}

impl Source {
    pub fn next_drill(practice: &Practice, now: Now) -> Option<Source> {
        practice.due_drills(now.unix).into_iter().next().map(Source::Drill)
    }

    pub fn next_of_grade(practice: &Practice, grade: Grade) -> Source {
        Source::Graded(grade, practice.progress(grade).tried)
    }

    /// The first of `color`'s costliest mistakes, if they made any.
    pub fn mistakes(review: &Review, color: Color) -> Option<Source> {
        let plies = Some(review.costliest_mistakes(color)).filter(|plies| !plies.is_empty())?;
        Some(Source::Mistake { review: Rc::new(review.clone()), plies, index: 0 })
    }

    /// On the move that was played in the game.
    pub fn mistake(&self) -> Option<Verdict<'_>> {
        let Source::Mistake { review, plies, index } = self else { return None };
        review.verdict(plies[*index])
    }

    /// A fresh attempt, unless the engine has to do [`Source::job`] first.
    pub fn attempt(&self) -> Option<Attempt> {
        let good_move =
            |position: Position| Attempt::new(Puzzle { position, task: Task::GoodMove });
        match self {
            Source::Drill(puzzle) => Some(Attempt::new(puzzle.clone())),
            Source::Mistake { review, .. } => {
                // With the review's own values, the move played is sure to be judged the same way.
                let mut attempt = good_move(self.mistake()?.position);
                attempt.notebook = review.notebook.clone();
                Some(attempt)
            }
            Source::Exercise(idea, index) => {
                Some(good_move(Example::exercise(*idea, *index).position))
            }
            Source::Daily(_) | Source::Graded(..) | Source::Opening(..) => None,
        }
    }

    pub fn job(&self) -> Option<Job> {
        match *self {
            Source::Daily(day) => Some(Job::Puzzle(Recipe::daily(day))),
            Source::Graded(grade, number) => Some(Job::Puzzle(Recipe::graded(grade, number))),
            Source::Opening(opening, _) => Some(Job::BookLine(opening.line.position())),
            Source::Drill(_) | Source::Mistake { .. } | Source::Exercise(..) => None,
        }
    }

    /// The attempt at what that job has made.
    pub fn attempt_from(&self, report: Report) -> Option<Attempt> {
        match (self, report) {
            (_, Report::Puzzle(puzzle)) => Some(Attempt::new(puzzle)),
            (Source::Opening(opening, color), Report::Opening(sequel)) => {
                let mut line = opening.line.clone();
                sequel.into_iter().try_for_each(|square| line.place(square)).ok()?;
                Some(Attempt::of_opening(opening.name, line, *color))
            }
            _ => None,
        }
    }

    /// Only the first try counts, but every move that is missed in an opening comes back.
    pub fn note_try(
        &self,
        practice: &mut Practice,
        attempt: &Attempt,
        is_first: bool,
        is_solved: bool,
        now: Now,
    ) {
        let puzzle = match self {
            Source::Opening(..) => attempt.puzzle(),
            _ if !is_first => None,
            Source::Drill(puzzle) => Some(puzzle.clone()),
            _ => attempt.puzzle(),
        };
        if let Some(puzzle) = puzzle {
            practice.note_try(puzzle, is_solved, now.unix);
        }
        match *self {
            Source::Graded(grade, _) if is_first => practice.advance(grade, is_solved),
            Source::Daily(day) if is_solved => practice.solve_daily(day),
            Source::Exercise(idea, index) if is_solved => practice.solve_exercise(idea, index),
            _ => {}
        }
    }

    /// Whether nothing can follow this puzzle.
    pub fn is_last(&self) -> bool {
        match self {
            Source::Daily(_) | Source::Opening(..) => true,
            Source::Drill(_) | Source::Graded(..) => false,
            Source::Mistake { plies, index, .. } => index + 1 == plies.len(),
            Source::Exercise(_, index) => index + 1 == EXERCISES,
        }
    }

    /// The puzzle to follow this one. Whoever has just passed a grade moves up.
    pub fn successor(&self, practice: &Practice, has_passed: bool, now: Now) -> Option<Source> {
        match self.clone() {
            _ if self.is_last() => None,
            Source::Graded(grade, _) => {
                let harder = Grade::all().find(|&other| has_passed && other > grade);
                Some(Source::next_of_grade(practice, harder.unwrap_or(grade)))
            }
            Source::Mistake { review, plies, index } => {
                Some(Source::Mistake { review, plies, index: index + 1 })
            }
            Source::Exercise(idea, index) => Some(Source::Exercise(idea, index + 1)),
            _ => Source::next_drill(practice, now),
        }
    }

    pub fn title(&self, language: Language) -> String {
        match self {
            Source::Daily(day) => {
                let date = date(language, Date::from_unix(i64::from(*day) * SECONDS_PER_DAY));
                language.format("puzzle.title-daily", &[("date", &date)])
            }
            Source::Drill(_) => language.text("puzzle.title-drill").to_owned(),
            Source::Graded(grade, number) => language.format(
                "puzzle.title-graded",
                &[("grade", &(grade.index() + 1)), ("number", &(u64::from(*number) + 1))],
            ),
            Source::Mistake { plies, index, .. } => language
                .format("puzzle.title-mistake", &[("number", &(index + 1)), ("all", &plies.len())]),
            Source::Exercise(idea, index) => {
                format!("{} {}/{EXERCISES}", chapter_name(*idea, language), index + 1)
            }
            Source::Opening(opening, _) => opening.name.to_owned(),
        }
    }
}
