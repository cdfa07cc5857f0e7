//! What is known of the game and the move on the board without the engine's opinion.

use super::state::StudyState;
use crate::engine::{Game, Move};
use crate::screens::parts::dates::date;
use crate::screens::records::wording::{recorded_result, remark_key};
use crate::session::Preferences;
use crate::text::Language;

/// The last move in full: for a screen reader, and for a bar with room.
pub fn status(state: &StudyState, preferences: Preferences) -> String {
    let (study, language) = (&state.study, preferences.language);
    let Some((before, square)) = study.last_move() else {
        let color = preferences.color_name(study.position().to_move());
        let key = if study.position().is_over() { "study.start" } else { "study.to-move" };
        return language.format(key, &[("color", &color)]);
    };
    let color = preferences.color_name(before.position().to_move());
    format!("{}: {color} {square}", place(state, language))
}

/// Where in the game the board is.
pub fn place(state: &StudyState, language: Language) -> String {
    let study = &state.study;
    let key = match study.fork() {
        Some(_) if study.was_played(study.path()) => "study.as-played",
        Some(_) => "study.in-variation",
        None if study.departs(study.path()) => "study.own-line",
        None => "study.move-of",
    };
    language.format(key, &[("number", &study.path().len()), ("all", &study.main().path().len())])
}

/// That a side has to pass, or that neither can move.
pub fn standstill(state: &StudyState, preferences: Preferences) -> Option<String> {
    let (line, language) = (state.study.line(), preferences.language);
    if line.position().is_over() && line.moves().is_empty() {
        return Some(language.text("study.no-moves").to_owned());
    }
    let name = preferences.color_name(!line.position().to_move());
    let has_passed = line.moves().last() == Some(&Move::Pass);
    has_passed.then(|| language.format("game.passes", &[("name", &name)]))
}

/// The opening's name, and where the game left the book.
pub fn opening(state: &StudyState, language: Language) -> Option<String> {
    let study = &state.study;
    let is_game = study.fork().is_none();
    let name = if is_game { study.main() } else { study.line() }.opening_name();
    let name = name.map(|name| language.format("study.opening", &[("name", &name)]));
    let exit = book_exit(state, study.main(), language).filter(|_| is_game);
    let sentences: Vec<_> = name.into_iter().chain(exit).collect();
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn book_exit(state: &StudyState, main: &Game, language: Language) -> Option<String> {
    let exit = state.analyzer.book_exit()?;
    let (played, number) = (main.moves().get(exit.plies)?, state.exit_number()?);
    Some(match exit.usual.first() {
        Some(usual) => {
            let values = [("number", &number as _), ("move", played as _), ("usual", usual as _)];
            language.format("study.left-book", &values)
        }
        None => language.format("study.book-ends", &[("number", &number)]),
    })
}

/// The date, the event and how the game ended.
pub fn occasion(state: &StudyState, preferences: Preferences) -> Option<String> {
    let (language, sheet, own) = (preferences.language, state.study.sheet(), state.study.own());
    let names = preferences.distinct_names(&sheet.names);
    let is_unfinished = own.is_none() && sheet.is_unfinished();
    let remark = own.and_then(remark_key).or(is_unfinished.then_some("history.unfinished"));
    let facts = [
        remark.map(|key| language.text(key).to_owned()),
        recorded_result(language, sheet, [&names.black, &names.white]),
        Some(sheet.event.clone()).filter(|event| !event.is_empty()),
        sheet.date.map(|day| date(language, day)),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    (!facts.is_empty()).then(|| facts.join(" · "))
}

/// The moves round the one on the board, which stands in brackets.
pub fn nearby_moves(state: &StudyState, count: usize) -> Option<String> {
    let (line, here) = (state.study.whole_line(), state.study.path().len());
    let first = here.saturating_sub(count / 2 + 1).min(line.len().saturating_sub(count));
    let written = |(number, square)| match number == here {
        true => format!("[{square}]"),
        false => format!("{square}"),
    };
    let moves: Vec<_> = (1..).zip(&line).skip(first).take(count).map(written).collect();
    (!moves.is_empty()).then(|| format!("{}. {}", first + 1, moves.join(" ")))
}
