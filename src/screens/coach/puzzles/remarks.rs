//! What the coach says while a puzzle is being solved.

use super::source::Source;
use crate::coach::Practice;
use crate::coach::puzzle::{Attempt, EXERCISES, Example, Puzzle, Standing, Task};
use crate::coach::review::Verdict;
use crate::engine::Move;
use crate::screens::coach::words::{chapter_name, cost_key, explanation, remedy};
use crate::session::Preferences;
use crate::text::Language;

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
        return language.format("puzzle.improve", &[("color", &color), ("move", &played)]);
    }
    match source {
        Source::Exercise(idea, _) => say(&format!("exercise.{}", idea.id())),
        Source::Drill(Puzzle { task: Task::GoodMove, .. }) => say("puzzle.good-move"),
        Source::Drill(Puzzle { task: Task::Recall { opening, .. }, .. }) => {
            in_opening("puzzle.recall", opening)
        }
        _ => say("puzzle.task"),
    }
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
    match verdict.reason() {
        Some(reason) => format!("{result} {}", explanation(reason, verdict.mover(), preferences)),
        None => result,
    }
}

/// For a solved puzzle, with what the move achieves if that is known.
pub fn applause(
    source: &Source,
    attempt: &Attempt,
    is_first_try: bool,
    preferences: Preferences,
) -> String {
    let key = match source {
        Source::Opening(..) if is_first_try => "puzzle.opening-known",
        Source::Opening(..) => "puzzle.opening-done",
        _ if !is_first_try => "puzzle.solved-at-last",
        _ if attempt.game().moves().len() > 1 || attempt.game().position().is_over() => {
            "puzzle.solved"
        }
        _ => "puzzle.found",
    };
    let known = match *source {
        Source::Exercise(idea, index) => {
            let example = Example::exercise(idea, index);
            Some((example.reason, example.best[0]))
        }
        _ => source.mistake().and_then(|it| Some((it.reason()?, it.best.played))),
    };
    let applause = preferences.language.text(key);
    match known.filter(|&(_, best)| attempt.game().moves() == [best]) {
        Some((reason, best)) => {
            format!("{applause} {}", remedy(reason, attempt.player(), best, preferences))
        }
        None => applause.to_owned(),
    }
}

/// How the chapter stands once its last exercise is left.
pub fn tally(source: &Source, practice: &Practice, language: Language) -> Option<String> {
    let Source::Exercise(idea, _) = *source else { return None };
    let (name, solved) = (chapter_name(idea, language), practice.solved_exercises(idea));
    let values = [("name", &name as _), ("solved", &solved as _), ("all", &EXERCISES as _)];
    Some(language.format("course.tally", &values))
}
