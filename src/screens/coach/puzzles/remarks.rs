//! What the coach says while a puzzle is being solved.

use crate::coach::puzzle::{Attempt, EXERCISES, Example, Origin, Puzzle, Source, Standing, Task};
use crate::coach::review::Verdict;
use crate::engine::{Move, Square, SquareSet};
use crate::notation::Date;
use crate::screens::coach::words::{Words, chapter_name, cost_key, counts};
use crate::screens::parts::dates::date;
use crate::session::Preferences;
use crate::session::coach::SECONDS_PER_DAY;
use crate::session::coach::Solver;
use crate::text::Language;

pub fn title(source: &Source, language: Language) -> String {
    match source {
        Source::Daily(day) => {
            let date = date(language, Date::from_unix(i64::from(*day) * SECONDS_PER_DAY));
            language.format("puzzle.title-daily", &[("date", &date)])
        }
        Source::Drill(_) => language.text("puzzle.title-drill").to_owned(),
        Source::Graded(grade, number) => language.format(
            "puzzle.title-graded",
            &[("grade", &(grade.index() + 1)), ("number", &(u64::from(*number) + 1))],
        ),
        Source::Mistake(all, index) => language
            .format("puzzle.title-mistake", &[("number", &(index + 1)), ("all", &all.len())]),
        Source::Exercise(idea, index) => {
            format!("{} {}/{EXERCISES}", chapter_name(*idea, language), index + 1)
        }
        Source::Opening(opening, _) => opening.name.to_owned(),
        Source::Repertoire(lines, index, _) => language
            .format("repertoire.line-of", &[("number", &(index + 1)), ("all", &lines.len())]),
        Source::Endgame(endgame) => {
            language.format("training.squares", &[("count", &endgame.recipe.empties)])
        }
    }
}

/// The task, or how the attempt stands while it is under way.
pub fn prompt(source: &Source, attempt: &Attempt, preferences: Preferences) -> String {
    let (language, game) = (preferences.language, attempt.game());
    let color = preferences.color_name(attempt.player());
    let say = |key: &str| language.format(key, &[("color", &color)]);
    let in_opening = |key, name: &str| language.format(key, &[("color", &color), ("name", &name)]);
    if let Source::Opening(opening, _) = source {
        let plies = game.moves().len();
        let key = match plies.checked_sub(opening.line.moves().len()) {
            None if plies < 2 => "puzzle.opening",
            None => "puzzle.opening-on",
            Some(0 | 1) => "puzzle.book",
            Some(_) => "puzzle.book-on",
        };
        return in_opening(key, opening.name);
    }
    if let Source::Repertoire(..) = source {
        return say(if game.moves().len() < 2 { "repertoire.ask" } else { "repertoire.ask-on" });
    }
    if !game.moves().is_empty() {
        return say(match attempt.standing() {
            Standing::Follows(Move::Pass) if game.position().to_move() == attempt.player() => {
                "puzzle.you-pass"
            }
            Standing::Follows(Move::Pass) => "puzzle.i-pass",
            Standing::ToPlay(_) => "puzzle.go-on",
            _ => "puzzle.thinking",
        });
    }
    if let Some(mistake) = source.mistake() {
        let played = mistake.played.played;
        return language.format("puzzle.improve", &[("move", &played)]);
    }
    match source {
        Source::Exercise(idea, index) => {
            let task = format!("exercise.{}", Example::exercise(*idea, *index).measure.id());
            format!("{} {}", say("course.you-are"), language.text(&task))
        }
        Source::Drill(Puzzle { task: Task::GoodMove, .. }) => say("puzzle.good-move"),
        Source::Endgame(endgame) => match endgame.origin_of(game.start()) {
            Origin::OwnGame => format!("{} {}", say("training.from-own"), say("puzzle.task")),
            Origin::Library => format!("{} {}", say("training.from-library"), say("puzzle.task")),
            Origin::MadeUp => say("puzzle.task"),
        },
        Source::Drill(Puzzle { task: Task::Recall { opening, .. }, .. }) if opening.is_empty() => {
            say("repertoire.recall")
        }
        Source::Drill(Puzzle { task: Task::Recall { opening, .. }, .. }) => {
            in_opening("puzzle.recall", opening)
        }
        _ => say("puzzle.task"),
    }
}

/// What the course counts after the first move of an attempt at one of its exercises.
pub fn counted(
    source: &Source,
    attempt: &Attempt,
) -> Option<(&'static Example, Square, SquareSet)> {
    let Source::Exercise(idea, index) = *source else { return None };
    let (example, square) =
        (Example::exercise(idea, index), attempt.game().moves().first()?.square()?);
    Some((example, square, example.measure.squares(example.position, square)))
}

/// What the slip has led to, and why. The right move stays a secret for the next try.
pub fn slip(verdict: &Verdict, preferences: Preferences) -> String {
    let (key, discs) = match -verdict.played.score.whole_discs() {
        _ if !verdict.throws_away_win() => (cost_key(verdict), verdict.cost()),
        0 => ("puzzle.drawn", 0),
        discs => ("puzzle.lost", discs),
    };
    let result =
        preferences.language.format(key, &[("move", &verdict.played.played), ("discs", &discs)]);
    let words = Words::to(verdict.mover(), preferences);
    match verdict.reason() {
        Some(reason) => format!("{result} {}", words.explanation(reason, verdict.mover())),
        None => result,
    }
}

/// For a solved puzzle, with what the move achieves if that is known.
pub fn applause(solver: &Solver, attempt: &Attempt, preferences: Preferences) -> String {
    let (source, language, game) = (&solver.source, preferences.language, attempt.game());
    let is_first_try = solver.first_try() != Some(false);
    let applause = match source {
        _ if source.is_line() && is_first_try => language.text("puzzle.opening-known"),
        _ if source.is_line() => language.text("puzzle.opening-done"),
        _ if solver.is_hinted() => return language.text("puzzle.solved-with-hint").to_owned(),
        Source::Exercise(_, index) => &language.variants("course.right")[*index],
        _ if !is_first_try => language.text("puzzle.solved-at-last"),
        _ if game.moves().len() > 1 || game.position().is_over() => language.text("puzzle.solved"),
        _ => language.text("puzzle.found"),
    };
    let gain = match counted(source, attempt) {
        Some((example, ..)) => Some(counts(example, &example.squares(), language)),
        None => (source.mistake().filter(|it| game.moves() == [it.best.played]))
            .map(|mistake| Words::to(attempt.player(), preferences).remedy(&mistake)),
    };
    gain.map_or_else(|| applause.to_owned(), |gain| format!("{applause} {gain}"))
}
