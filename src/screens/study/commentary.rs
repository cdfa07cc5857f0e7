//! What the coach and the engine have to say at a point of the study, and what they point at.

use super::state::{Shown, StudyState};
use crate::coach::review::Value;
use crate::engine::Move;
use crate::engine::analysis::values::{Depth, MoveValue};
use crate::screens::coach::demonstration::Demonstration;
use crate::screens::coach::words::{Words, figure};
use crate::session::study::Analysis;
use crate::session::{CoachContext, Preferences};
use crate::text::Language;
use crate::workbench::text_width;

pub struct Commentary {
    pub words: String,
    /// No deeper look will change the words.
    pub is_final: bool,
    /// It is worth the voice: a mistake, praise, or the summing up.
    pub is_spoken: bool,
}

/// On the move that comes next, whose side the numbers on the board are for, or at the end of the
/// game on the whole of it.
pub fn commentary(state: &StudyState, context: &CoachContext) -> Commentary {
    let (study, review) = (&state.study, &state.analyzer.review);
    let words = Words::new(state.pupil, &state.names(context), context.preferences);
    if let Some((_, shown)) = state.demonstration {
        return Commentary {
            words: on_demonstration(state, shown, &words),
            is_final: true,
            is_spoken: false,
        };
    }
    let (position, ply, verdict) = (study.position(), study.line().moves().len(), state.verdict());
    let text = |key| words.language.text(key).to_owned();
    let mut is_final = state.analyzer.is_judged(study);
    let mut is_spoken = verdict.is_some_and(|verdict| verdict.is_mistake());
    let whose = |key| (!position.is_over()).then(|| words.about(key, position.to_move(), &[]));
    let sentences = if !study.here().branches.is_empty() {
        let is_main = study.fork().is_none();
        is_spoken |= is_main && review.praise(ply).is_some();
        let comment = is_main.then(|| words.comment(review, ply)).flatten();
        let comment = comment.or_else(|| verdict.map(|verdict| words.judgement(&verdict)));
        let otherwise =
            if ply < review.drawn_plies() { "review.drawn-move" } else { "review.looking" };
        [whose("review.to-move"), Some(comment.unwrap_or_else(|| text(otherwise)))]
    } else if study.is_as_played() && study.is_at_end() && ply > 0 {
        (is_final, is_spoken) = (state.analyzer.is_studied(), true);
        let summary = words.summary(review).filter(|_| is_final);
        [Some(summary.unwrap_or_else(|| text("review.looking"))), whose("review.numbers")]
    } else {
        let tried =
            verdict.filter(|it| it.is_mistake()).map(|it| words.on_moves("review.tried", &it));
        [tried, whose("review.numbers")]
    };
    let words = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
    Commentary { words, is_final, is_spoken }
}

fn on_demonstration(state: &StudyState, shown: Shown, words: &Words) -> String {
    let (position, verdict) =
        (state.study.position(), state.verdict().filter(|it| it.is_mistake()));
    let (opening, point) = match (shown, state.verdict()) {
        (Shown::Flaw, Some(any)) => {
            (words.on_moves("review.after", &any), verdict.map(|it| words.flaw(&it)))
        }
        _ => (
            words.language.text("review.best-play").to_owned(),
            verdict.filter(|it| it.position == position).map(|it| words.remedy(&it)),
        ),
    };
    point.map_or(opening.clone(), |point| format!("{opening} {point}"))
}

/// The moves of a demonstration, with the one on the board in brackets.
pub fn moves(demonstration: &Demonstration) -> String {
    let (played, to_come) = demonstration.progress();
    let written = |(number, next): (usize, &Move)| match next
        .square()
        .map_or("--".into(), |it| it.to_string())
    {
        name if number == played.len() => format!("[{name}]"),
        name => name,
    };
    (1..).zip(played.iter().chain(to_come)).map(written).collect::<Vec<_>>().join(" ")
}

/// The line of the move in question, as far as it takes to see what is wrong with it.
pub fn why(state: &StudyState, now: f64) -> Option<Demonstration> {
    let (verdict, (before, _)) = (state.verdict()?, state.study.move_in_question()?);
    let [(line, marks), _] = verdict.showings();
    Some(Demonstration::new(before, line, marks, now))
}

/// Who wins with best play, and by how much, if that is proved.
pub fn result(state: &StudyState, preferences: Preferences) -> Option<String> {
    let position = state.study.position();
    let (lead, mover) =
        (state.analyzer.solution(position)?.score.whole_discs(), position.to_move());
    let color = preferences.color_name(if lead > 0 { mover } else { !mover });
    let key = if lead == 0 { "study.solved-draw" } else { "study.solved-win" };
    let [most, least] = [32 + lead.abs() / 2, 32 - lead.abs() / 2];
    let values = [("color", &color as _), ("most", &most as _), ("least", &least as _)];
    Some(preferences.language.format(key, &values))
}

/// The depth, the best move's value, and as much of its line as fits into `width`.
pub fn best_line(analysis: &Analysis, width: i32, language: Language) -> String {
    let MoveValue { score, is_exact, ref line, .. } = analysis.values[0];
    let value = figure(Value { score, is_exact });
    let mut text = match analysis.depth {
        Depth::Plies(plies) if !is_exact => {
            language.format("study.depth", &[("depth", &plies), ("value", &value)])
        }
        _ => language.format("study.exact", &[("value", &value)]),
    };
    for (index, played) in line.iter().enumerate() {
        let next = if *played == Move::Pass { " --".to_owned() } else { format!(" {played}") };
        let tail = if index + 1 < line.len() { "…" } else { "" };
        if text_width(&text) + text_width(&next) + text_width(tail) > width {
            return text + "…";
        }
        text += &next;
    }
    text
}

/// The values on the squares and the best line, for a screen reader.
pub fn reading(analysis: &Analysis, language: Language) -> String {
    let key =
        if analysis.depth == Depth::Exact { "review.exact-values" } else { "review.estimates" };
    let values: Vec<_> =
        analysis.values.iter().map(|it| format!("{} {}", it.played, it.score)).collect();
    let line = best_line(analysis, i32::MAX, language);
    format!("{} {}. {line}", language.text(key), values.join(", "))
}
