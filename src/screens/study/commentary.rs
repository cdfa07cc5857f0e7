//! What the coach and the engine have to say at a point of the study, and what they point at.

use super::state::StudyState;
use crate::coach::review::Value;
use crate::engine::analysis::values::{Depth, MoveValue};
use crate::engine::{Move, SquareSet};
use crate::screens::coach::demonstration::{Demonstration, SEQUEL_PLIES};
use crate::screens::coach::words::{comment, figure, judgement, summary};
use crate::session::Preferences;
use crate::session::study::Analysis;
use crate::text::Language;
use crate::workbench::text_width;

pub struct Commentary {
    pub words: String,
    /// No deeper look will change the words.
    pub is_final: bool,
    /// It is worth the voice: a mistake, praise, or the summing up.
    pub is_spoken: bool,
}

/// On the move just played or, at the end of the game, on the whole of it.
pub fn commentary(state: &StudyState, preferences: Preferences) -> Commentary {
    let (study, language) = (&state.study, preferences.language);
    let text = |key| language.text(key).to_owned();
    if study.path().is_empty() {
        return Commentary { words: text("review.try"), is_final: true, is_spoken: false };
    }
    let turns_here = study.fork().is_none() && state.turning_point() == Some(study.path().len());
    let is_flawed = turns_here || state.verdict().is_some_and(|verdict| verdict.is_mistake());
    let review = &state.analyzer.review;
    let own_ply = study.last_move().filter(|_| study.fork().is_none()).map(|it| it.0.moves().len());
    let is_praised = own_ply.is_some_and(|ply| review.praise(ply).is_some());
    let on_move = state.verdict().map(|verdict| {
        (own_ply.and_then(|ply| comment(review, ply, preferences)))
            .unwrap_or_else(|| judgement(&verdict, preferences))
    });
    let summing_up =
        || summary(review, state.pupil(), preferences).unwrap_or_else(|| text("review.try"));
    if study.is_at_end() && study.is_as_played() && !state.asks_about_move {
        let is_final = state.analyzer.is_studied();
        let words = match on_move.filter(|_| is_flawed) {
            _ if !is_final => text("review.looking"),
            Some(on_move) => format!("{}\n{on_move}", summing_up()),
            None => summing_up(),
        };
        return Commentary { words, is_final, is_spoken: true };
    }
    let words = on_move.unwrap_or_else(|| text("review.looking"));
    Commentary {
        words,
        is_final: state.analyzer.is_judged(study),
        is_spoken: is_flawed || is_praised,
    }
}

/// The squares that the reason is about, if they mean something before its line is played.
pub fn marks(state: &StudyState) -> SquareSet {
    state.reason().map_or(SquareSet::EMPTY, |reason| reason.at_once)
}

/// The played line, as far as it takes to see what is wrong with it.
pub fn why(state: &StudyState, now: f64) -> Option<Demonstration> {
    let (verdict, (before, _)) = (state.verdict()?, state.study.last_move()?);
    let (plies, marks) = verdict
        .reason()
        .map_or((SEQUEL_PLIES, SquareSet::EMPTY), |reason| (reason.plies, reason.squares));
    let line = &verdict.played.line;
    Some(Demonstration::new(before, &line[..plies.min(line.len())], marks, now))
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
