//! Results in the player's language.

use crate::engine::{ByColor, Color};
use crate::notation::{Problem, Scoresheet, Verdict};
use crate::records::{Ending, StoredGame};
use crate::text::Language;

/// What sets a stored game apart from one played out without help.
pub fn remark_key(stored: &StoredGame) -> Option<&'static str> {
    match stored.ending {
        Ending::InProgress => Some("history.in-progress"),
        Ending::SetAside => Some("history.set-aside"),
        Ending::Stopped => Some("history.stopped"),
        Ending::Resigned(_) => Some("history.resigned"),
        Ending::OutOfTime(_) => Some("history.out-of-time"),
        Ending::PlayedOut if stored.live.is_some() => Some("live.choice"),
        Ending::PlayedOut if stored.link.is_some() => Some("history.by-link"),
        Ending::PlayedOut if stored.is_continued => Some("history.continued"),
        Ending::PlayedOut if stored.assisted => Some("history.assisted"),
        Ending::PlayedOut => stored.handicapped().map(|_| "history.handicap"),
    }
}

/// The result of a game that was decided without being played out.
pub fn recorded_result(language: Language, sheet: &Scoresheet, names: [&str; 2]) -> Option<String> {
    let verdict = sheet.recorded.filter(|_| !sheet.game.position().is_over())?;
    let winner = match verdict {
        Verdict::Margin(0) => return Some(language.text("replay.recorded-draw").to_owned()),
        Verdict::Margin(1..) | Verdict::Win(Color::Black) => names[0],
        Verdict::Margin(_) | Verdict::Win(Color::White) => names[1],
    };
    let Some(ByColor { black, white }) = verdict.score() else {
        return Some(language.format("replay.recorded-win", &[("name", &winner)]));
    };
    let score = format!("{}:{}", black.max(white), black.min(white));
    Some(language.format("replay.recorded-score", &[("name", &winner), ("score", &score)]))
}

/// Below the name of the file, or of the clipboard.
pub fn problem_in_file(language: Language, problem: &Problem) -> String {
    format!("{}\n{}", problem.file, problem.remark.text(language))
}
