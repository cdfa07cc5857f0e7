//! A player at one puzzle: the attempt, the engine's part in it, and what counts for the record.

use super::command::CoachCommand;
use super::training::next_endgame;
use crate::coach::puzzle::{Attempt, Recipe, Run, Source, Standing, Try};
use crate::coach::{Practice, SOLVED_TO_PASS};
use crate::engine::{IllegalMove, Move};
use crate::jobs::{Job, Report};
use crate::platform::Now;
use crate::records::PlayerId;
use crate::session::CoachContext;
use crate::session::engine_client::{EngineClient, JobChain};
use crate::table::Played;

pub const SECONDS_PER_DAY: i64 = 86_400;

/// The day on the player's own calendar, counted from 1970.
pub fn today(now: Now) -> u32 {
    ((now.unix + i64::from(now.utc_offset)).max(0) / SECONDS_PER_DAY) as u32
}

/// Whatever changes the player's record is returned as a command, for the screen to send.
pub struct Solver {
    pub player: PlayerId,
    pub source: Source,
    /// `None` while the engine makes the puzzle.
    attempt: Option<Attempt>,
    /// Whether the first try succeeded, once that is settled.
    first_try: Option<bool>,
    is_hinted: bool,
    has_ended: bool,
    jobs: JobChain,
}

impl Solver {
    pub fn new(player: PlayerId, source: Source) -> Solver {
        let mut attempt = match &source {
            Source::Repertoire(lines, index, color) => {
                Some(Attempt::of_opening("", lines[*index].clone(), *color))
            }
            _ => source.puzzle().map(Attempt::new),
        };
        if let (Some(attempt), Some(mistake)) = (&mut attempt, source.mistake()) {
            attempt.notebook.adopt(&mistake);
        }
        let (first_try, is_hinted, has_ended, jobs) = Default::default();
        Solver { player, source, attempt, first_try, is_hinted, has_ended, jobs }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    pub fn standing(&self) -> Standing<'_> {
        self.attempt.as_ref().map_or(Standing::Waiting, Attempt::standing)
    }

    pub fn first_try(&self) -> Option<bool> {
        self.first_try
    }

    pub fn is_hinted(&self) -> bool {
        self.is_hinted
    }

    /// Whether the try in hand has been noted as solved or missed.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn has_failed(&self) -> bool {
        self.jobs.has_failed()
    }

    /// Whether this very puzzle completed its grade.
    pub fn has_passed_grade(&self, practice: &Practice) -> bool {
        let Source::Graded(grade, _) = self.source else { return false };
        self.first_try == Some(true) && practice.progress(grade).solved == SOLVED_TO_PASS
    }

    /// The run that it is part of, with this puzzle counted.
    pub fn run(&self) -> Option<Run> {
        let gain = u32::from(self.first_try == Some(true));
        self.source.run().map(|run| Run { solved: run.solved + gain, ..run })
    }

    pub fn successor(&self, context: &CoachContext) -> Option<Source> {
        let practice = context.store.practice(self.player);
        match self.source {
            Source::Endgame(_) => {
                Some(Source::Endgame(next_endgame(self.player, self.run(), context)))
            }
            _ => practice.after(&self.source, self.has_passed_grade(&practice), context.now.unix),
        }
    }

    pub fn play(&mut self, played: Move) -> Option<Result<Played, IllegalMove>> {
        let attempt = self.attempt.as_mut()?;
        let before = attempt.game().position();
        Some(attempt.play(played).map(|()| Played::of(before, played)))
    }

    pub fn restart(&mut self) {
        self.attempt.iter_mut().for_each(Attempt::restart);
        self.has_ended = false;
    }

    /// An answer that is found with a hint is a miss.
    pub fn take_hint(&mut self) -> Option<CoachCommand> {
        self.is_hinted = true;
        self.note(false)
    }

    /// A puzzle that is skipped counts as missed, and so comes back.
    pub fn skip(&mut self) -> Option<CoachCommand> {
        self.first_try.is_none().then(|| self.note(false))?
    }

    /// Forgets that the engine failed.
    pub fn retry(&mut self) {
        self.jobs.start_over();
    }

    /// Takes the engine's reports, and asks it for what is needed next.
    pub fn work(&mut self, engine: &mut EngineClient) {
        for report in self.jobs.take_reports() {
            match &mut self.attempt {
                Some(attempt) => attempt.notebook.hear(&report),
                None => self.attempt = attempt_from(&self.source, report),
            }
        }
        self.jobs.go_on(engine, || match &self.attempt {
            Some(attempt) => Some(Job::Answer(attempt.open_questions())),
            None => job_for(&self.source),
        });
    }

    /// What there is to note, once, when a try has come to its end.
    pub fn settle(&mut self) -> Option<CoachCommand> {
        let is_solved = match (self.standing(), &self.source) {
            _ if self.has_ended => return None,
            (Standing::Solved, _) => !self.is_hinted,
            (Standing::Slipped(_) | Standing::Strayed(_), _) => false,
            (Standing::Unsound, Source::Drill(puzzle)) => {
                return Some(CoachCommand::DropDrill(self.player, puzzle.clone()));
            }
            _ => return None,
        };
        self.has_ended = true;
        self.note(is_solved)
    }

    fn note(&mut self, is_solved: bool) -> Option<CoachCommand> {
        let (attempt, source) = (self.attempt.as_ref()?, self.source.clone());
        let puzzle = source.puzzle().or_else(|| attempt.puzzle());
        let tried = Try { source, puzzle, is_first: self.first_try.is_none(), is_solved };
        self.first_try.get_or_insert(is_solved);
        Some(CoachCommand::NoteTry(self.player, Box::new(tried)))
    }
}

/// The job that makes a puzzle which is not given.
fn job_for(source: &Source) -> Option<Job> {
    match *source {
        Source::Daily(day) => Some(Job::Puzzle(Recipe::daily(day))),
        Source::Graded(grade, number) => Some(Job::Puzzle(Recipe::graded(grade, number))),
        Source::Opening(opening, _) => Some(Job::BookLine(opening.line.position())),
        Source::Endgame(ref endgame) => Some(Job::Endgame(endgame.recipe.clone())),
        Source::Drill(_) | Source::Mistake(..) | Source::Exercise(..) | Source::Repertoire(..) => {
            None
        }
    }
}

/// The attempt at what that job has made.
fn attempt_from(source: &Source, report: Report) -> Option<Attempt> {
    match (source, report) {
        (_, Report::Puzzle(puzzle)) => Some(Attempt::new(puzzle)),
        (Source::Opening(opening, color), Report::Opening(sequel)) => {
            let mut line = opening.line.clone();
            sequel.into_iter().try_for_each(|square| line.place(square)).ok()?;
            Some(Attempt::of_opening(opening.name, line, *color))
        }
        _ => None,
    }
}
