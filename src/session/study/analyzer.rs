//! What the engine has found in a study, and what it should look at next.

use std::collections::HashMap;

use super::command::{Edit, StudyCommand};
use super::lines::Study;
use crate::coach::review::{Effort, Question, Review, Verdict};
use crate::engine::analysis::report::{BookExit, BookMove, Survey};
use crate::engine::analysis::values::{Depth, MoveValue};
use crate::engine::{Color, Game, Move, Position, Square};
use crate::jobs::{Job, Report};
use crate::session::engine_client::{EngineClient, JobChain};

/// Questions in one job: few enough that a step is soon attended to, and enough that the engine
/// seldom waits for a frame.
const BATCH: usize = 6;
const FIRST_PLIES: u8 = 8;
const DEEPER: u8 = 2;
/// A search that comes this close to the end might as well go there.
const SHORTFALL: usize = 8;
/// After a depth that took this long, the rest of the game is studied before the next.
const QUICK_MILLIS: u32 = 150;
/// And after one that took this long there is no next, so that a board left open comes to rest.
const LAST_MILLIS: u32 = 10_000;

/// What the player has asked to see, beside the graph.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attention {
    pub analyses: bool,
    pub explores: bool,
}

/// The values of the moves in one position.
pub struct Analysis {
    pub depth: Depth,
    /// Best first. An exact best move may stand beside estimates.
    pub values: Vec<MoveValue>,
}

pub struct Analyzer {
    /// Of the main line.
    pub review: Review,
    main: Game,
    jobs: JobChain,
    /// The position that the running job is about, if it is a long one of no use elsewhere.
    dwells_on: Option<Position>,
    /// The position on the board when the running job was asked for.
    asked_at: Option<Position>,
    surveys: HashMap<Position, Survey>,
    solutions: HashMap<Position, MoveValue>,
    /// The position being solved, and the share of the work done.
    solving: Option<(Position, f32)>,
    /// `None` until the engine has said, and within that if the game was never in the book.
    exit: Option<Option<BookExit>>,
    book: HashMap<Position, Vec<BookMove>>,
}

impl Analyzer {
    pub fn new(study: &Study) -> Analyzer {
        let main = study.main();
        Analyzer {
            review: study.review_of(main),
            main: main.clone(),
            jobs: JobChain::default(),
            dwells_on: None,
            asked_at: None,
            surveys: HashMap::new(),
            solutions: HashMap::new(),
            solving: None,
            exit: None,
            book: HashMap::new(),
        }
    }

    /// Takes the engine's reports, and keeps it busy with what matters most now.
    pub fn work(&mut self, study: &Study, attention: Attention, engine: &mut EngineClient) {
        self.jobs.take_reports().into_iter().for_each(|report| self.hear(report));
        if *study.main() != self.main {
            let notebook = std::mem::take(&mut self.review.notebook);
            (self.main, self.review) = (study.main().clone(), study.review_of(study.main()));
            self.review.notebook = notebook;
            if self.exit.take().is_none() {
                self.interrupt();
            }
        }
        let position = study.position();
        self.solving.take_if(|(solved, _)| *solved != position || self.jobs.has_failed());
        let is_wanted = attention.analyses || self.solving.is_some();
        let is_stale = self.dwells_on.is_some_and(|it| it != position || !is_wanted);
        let is_awaited = || self.first_needs(study, attention).is_some();
        let is_deepening = self.dwells_on.is_some() && self.solving.is_none();
        let can_wait = is_deepening || self.asked_at.is_some_and(|it| it != position);
        if is_stale || can_wait && is_awaited() {
            self.interrupt();
        }
        let mut jobs = std::mem::take(&mut self.jobs);
        jobs.go_on(engine, || {
            let job = self.agenda(study, attention);
            self.dwells_on =
                matches!(job, Some(Job::Survey(..) | Job::Solve(_))).then_some(position);
            self.asked_at = job.as_ref().map(|_| position);
            job
        });
        self.jobs = jobs;
    }

    pub fn has_failed(&self) -> bool {
        self.jobs.has_failed()
    }

    /// Cancels the running job, and forgets a failure.
    pub fn start_over(&mut self) {
        self.jobs.start_over();
        (self.dwells_on, self.asked_at) = (None, None);
    }

    /// Puts the solution of `position` before all else or, with `None`, gives it up.
    pub fn solve(&mut self, position: Option<Position>) {
        self.solving = position.filter(|&it| self.can_solve(it)).map(|it| (it, 0.0));
        self.start_over();
    }

    pub fn can_solve(&self, position: Position) -> bool {
        !position.is_over() && self.solution(position).is_none()
    }

    /// From 0 to 1, while a position is being solved.
    pub fn solving(&self) -> Option<f32> {
        self.solving.map(|(_, done)| done)
    }

    /// The best move, if it is proved.
    pub fn solution(&self, position: Position) -> Option<&MoveValue> {
        let reviewed = || self.review.notebook.best(position).filter(|best| best.is_exact);
        self.solutions.get(&position).or_else(reviewed)
    }

    /// What keeps a bare position among the studies, once it is solved.
    pub fn solution_to_keep(&self, study: &Study) -> Option<StudyCommand> {
        let best = self.solution(study.start()).filter(|_| study.is_bare())?;
        let path: Vec<_> = best.line.iter().filter_map(|played| played.square()).collect();
        Some(study.edit(&path, Edit::KeepSolution))
    }

    /// The deepest look at all moves so far.
    pub fn analysis(&self, position: Position) -> Option<Analysis> {
        let mut analysis = match self.surveys.get(&position) {
            Some(survey) => Analysis { depth: survey.depth, values: survey.values.clone() },
            None => self.glance(position)?,
        };
        if let Some(best) = self.solution(position).filter(|_| analysis.depth != Depth::Exact) {
            analysis.values.retain(|value| value.played != best.played);
            analysis.values.iter_mut().for_each(|it| it.score = it.score.min(best.score));
            analysis.values.insert(0, best.clone());
        }
        Some(analysis)
    }

    /// On the move in question, unless that was drawn by lot.
    pub fn verdict(&self, study: &Study) -> Option<Verdict<'_>> {
        let (before, square) = study.move_in_question()?;
        let is_chosen = before.moves().len() >= self.review.drawn_plies();
        self.review.notebook.verdict(before.position(), square.into()).filter(|_| is_chosen)
    }

    /// Whether that is the coach's last word.
    pub fn is_judged(&self, study: &Study) -> bool {
        self.open(about_move_in_question(study, Effort::Study)).is_none()
    }

    /// Whether the values on the board are exact, or will not change for a while.
    pub fn is_settled(&self, study: &Study) -> bool {
        let position = study.position();
        self.solutions.contains_key(&position) || self.deeper(position, LAST_MILLIS / 10).is_none()
    }

    pub fn is_studied(&self) -> bool {
        self.review.progress() == 1.0
    }

    /// The number of the move that decided the main line.
    pub fn turning_point(&self) -> Option<usize> {
        self.review.turning_point().map(|ply| self.review.move_number(ply))
    }

    /// The number of the first mistake after move `number`, going round to the start. With a
    /// `side`, only its mistakes count.
    pub fn next_mistake(&self, number: usize, side: Option<Color>) -> Option<usize> {
        let counts = |it: &Verdict| it.is_mistake() && side.is_none_or(|side| side == it.mover());
        let mistakes = self.review.verdicts().filter(|(_, verdict)| counts(verdict));
        let numbers: Vec<_> = mistakes.map(|(ply, _)| self.review.move_number(ply)).collect();
        numbers.iter().find(|&&other| other > number).or(numbers.first()).copied()
    }

    /// Where the main line left the book.
    pub fn book_exit(&self) -> Option<&BookExit> {
        self.exit.as_ref()?.as_ref()
    }

    pub fn book_moves(&self, position: Position) -> Option<&[BookMove]> {
        self.book.get(&position).map(Vec::as_slice)
    }

    fn interrupt(&mut self) {
        if !self.has_failed() {
            self.start_over();
        }
    }

    fn hear(&mut self, report: Report) {
        self.review.notebook.hear(&report);
        match report {
            Report::Progress { done, .. } => {
                self.solving.iter_mut().for_each(|(_, share)| *share = share.max(done))
            }
            Report::Survey(survey) => {
                if let Some(best) = survey.values.first().filter(|best| best.is_exact) {
                    self.solutions.insert(survey.position, best.clone());
                }
                self.surveys.insert(survey.position, survey);
            }
            Report::Solution(position, best) => {
                self.solutions.insert(position, best);
                self.solving = None;
            }
            Report::BookExit(exit) => self.exit = Some(exit),
            Report::BookMoves(position, moves) => _ = self.book.insert(position, moves),
            _ => {}
        }
    }

    fn glance(&self, position: Position) -> Option<Analysis> {
        let value = |square| {
            let verdict = self.review.notebook.verdict_by(position, square, Effort::Glance)?;
            Some(verdict.played.clone())
        };
        let values = position.legal_moves().map(Move::Place).map(value);
        let mut values: Vec<_> = values.collect::<Option<_>>()?;
        values.sort_by_cached_key(|value| -value.score);
        let depth =
            if values.first()?.is_exact { Depth::Exact } else { Effort::Glance.depth(position) };
        Some(Analysis { depth, values })
    }

    /// What takes no time, and is missed on the screen until it comes.
    fn first_needs(&self, study: &Study, attention: Attention) -> Option<Job> {
        let position = study.position();
        let on_board =
            about_all_moves(position).chain(about_move_in_question(study, Effort::Glance));
        let values = self.open(on_board).filter(|_| attention.analyses);
        let lacks_book = attention.explores && !self.book.contains_key(&position);
        values.map(Job::Answer).or(lacks_book.then_some(Job::BookMoves(position)))
    }

    fn agenda(&self, study: &Study, attention: Attention) -> Option<Job> {
        let position = study.position();
        let deeper = |patience| self.deeper(position, patience);
        let answer = |questions: Option<Vec<Question>>| questions.map(Job::Answer);
        // With every move glanced at beforehand, a step finds its values waiting.
        let other_moves = self.main.positions().flat_map(about_all_moves);
        let review = |effort| self.review.open_questions(effort);
        let analysis = || {
            answer(self.open(other_moves))
                .or_else(|| answer(self.open(about_move_in_question(study, Effort::Study))))
                .or_else(|| deeper(QUICK_MILLIS))
                .or_else(|| answer(self.open(review(Effort::Study).take(BATCH))))
                .or_else(|| deeper(LAST_MILLIS))
        };
        self.first_needs(study, attention)
            .or_else(|| self.solving.map(|_| Job::Solve(position)))
            .or_else(|| self.exit.is_none().then(|| Job::BookExit(self.main.positions().collect())))
            .or_else(|| answer(self.open(review(Effort::Glance))))
            .or_else(|| attention.analyses.then(analysis)?)
    }

    /// The next depth, unless the last was exact or took longer than `patience`.
    fn deeper(&self, position: Position, patience: u32) -> Option<Job> {
        let plies = match self.surveys.get(&position) {
            None if position.is_over() => return None,
            None => FIRST_PLIES,
            Some(&Survey { depth: Depth::Plies(plies), millis, .. }) if millis <= patience => {
                plies + DEEPER
            }
            Some(_) => return None,
        };
        let reaches_end = usize::from(plies) + SHORTFALL >= position.empties().len();
        Some(Job::Survey(position, if reaches_end { Depth::Exact } else { Depth::Plies(plies) }))
    }

    /// Those of `questions` that have no answer yet, if there are any.
    fn open(&self, questions: impl Iterator<Item = Question>) -> Option<Vec<Question>> {
        let open: Vec<_> = questions.filter(|it| self.review.notebook.is_open(it)).collect();
        (!open.is_empty()).then_some(open)
    }
}

fn about_all_moves(position: Position) -> impl Iterator<Item = Question> {
    Question::about(position, position.legal_moves().map(Move::Place), Effort::Glance)
}

fn about_move_in_question(study: &Study, effort: Effort) -> impl Iterator<Item = Question> {
    let about = move |(before, square): (Game, Square)| {
        Question::about(before.position(), [square.into()], effort)
    };
    study.move_in_question().into_iter().flat_map(about)
}
