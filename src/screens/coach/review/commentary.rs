//! What the coach has to say at a point of the review.

use super::ledger::average_loss;
use super::tour::Tour;
use crate::engine::{Color, Move};
use crate::screens::coach::words::judgement;
use crate::session::Preferences;
use crate::text::Language;
use crate::workbench::text_width;

pub struct Commentary {
    pub words: String,
    /// No deeper look will change the words.
    pub is_final: bool,
    /// It is worth the voice: a mistake, or the summing up.
    pub is_spoken: bool,
}

pub fn commentary(tour: &Tour, preferences: Preferences) -> Commentary {
    let (language, is_studied) = (preferences.language, tour.review.progress() == 1.0);
    let verdict = tour.verdict();
    let turns_here = is_studied && !tour.is_trying() && tour.turning_point() == Some(tour.stop());
    let words = match verdict {
        None if tour.is_at_end() && is_studied => summing_up(tour, preferences),
        None => language.text("review.looking").to_owned(),
        Some(verdict) if turns_here => {
            format!("{} {}", language.text("review.turns-here"), judgement(&verdict, preferences))
        }
        Some(verdict) => judgement(&verdict, preferences),
    };
    let is_final = if tour.is_at_end() { is_studied } else { tour.is_judged() };
    let is_spoken = turns_here || verdict.is_none_or(|verdict| verdict.is_mistake());
    Commentary { words, is_final, is_spoken }
}

fn summing_up(tour: &Tour, preferences: Preferences) -> String {
    let language = preferences.language;
    let turn = tour.turning_point().and_then(|stop| {
        let (position, square) = tour.turn_at(stop);
        let color = preferences.color_name(position.to_move());
        let values =
            [("number", &(stop + 1) as _), ("color", &color as _), ("move", &square? as _)];
        Some(language.format("review.turned", &values))
    });
    let [Some(black), Some(white)] = Color::ALL.map(|color| {
        Some(format!("{} {}", preferences.color_name(color), average_loss(tour, color, language)?))
    }) else {
        return language.text("review.try").to_owned();
    };
    let turn = turn.unwrap_or_else(|| language.text("review.no-turn").to_owned());
    format!("{turn} {}", language.format("review.losses", &[("black", &black), ("white", &white)]))
}

pub fn title(tour: &Tour, preferences: Preferences) -> String {
    let key = match tour.is_trying() {
        _ if tour.is_at_end() => "review.title",
        true => "review.title-trial",
        false => "review.title-move",
    };
    let color = preferences.color_name(tour.line().position().to_move());
    preferences.language.format(key, &[("number", &(tour.stop() + 1)), ("color", &color)])
}

/// As much of the best line as fits into `width`.
pub fn best_line(line: &[Move], width: i32, language: Language) -> String {
    let mut text = language.text("review.line").to_owned();
    for (index, played) in line.iter().enumerate() {
        let next = played.square().map_or_else(|| " --".to_owned(), |square| format!(" {square}"));
        let tail = if index + 1 < line.len() { "…" } else { "" };
        if text_width(&text) + text_width(&next) + text_width(tail) > width {
            return text + "…";
        }
        text += &next;
    }
    text
}

/// The values on the squares and the best line, for a screen reader.
pub fn reading(tour: &Tour, language: Language) -> String {
    let mut choices = tour.choices();
    choices.sort_by_key(|choice| -choice.value.score);
    let Some(best) = choices.first() else { return String::new() };
    let key = if best.value.is_exact { "review.exact-values" } else { "review.estimates" };
    let values: Vec<_> =
        choices.iter().map(|it| format!("{} {}", it.square, it.value.score)).collect();
    let line = best_line(tour.best_line(), i32::MAX, language);
    format!("{} {}. {line}", language.text(key), values.join(", "))
}
