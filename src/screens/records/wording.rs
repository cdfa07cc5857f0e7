//! Results and errors in the player's language.

use crate::engine::{ByColor, Color, IllegalMove, Move};
use crate::notation::{Fault, MAX_INPUT_BYTES, Problem, ReadError, Scoresheet, Verdict};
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
pub fn problem_in_file(language: Language, found: &Problem) -> String {
    format!("{}\n{}", found.file, problem(language, found))
}

pub fn problem(language: Language, Problem { error, line, .. }: &Problem) -> String {
    match error {
        ReadError::TooLarge => {
            language.format("read.too-large", &[("size", &(MAX_INPUT_BYTES >> 20))])
        }
        ReadError::NotText => language.text("read.not-text").to_owned(),
        ReadError::NoGame => language.text("read.no-game").to_owned(),
        ReadError::LinkWithoutMoves => language.text("read.link-without-moves").to_owned(),
        ReadError::Game { number, fault: cause } => {
            let (cause, line) = (fault(language, cause), line.unwrap_or(1));
            let key = if line > 1 { "read.game-in-line" } else { "read.game" };
            language.format(key, &[("number", number), ("line", &line), ("fault", &cause)])
        }
    }
}

fn fault(language: Language, fault: &Fault) -> String {
    let illegal = |number: &usize, played: &Move, reason| {
        let played = played.square().map_or(language.text("read.pass").into(), |it| it.to_string());
        let reason = language.text(reason);
        language
            .format("read.illegal", &[("number", number), ("move", &played), ("reason", &reason)])
    };
    match fault {
        Fault::IllegalMove { number, played, reason } => {
            let reason = match reason {
                IllegalMove::Occupied => "read.occupied",
                IllegalMove::EnclosesNothing => "read.encloses-nothing",
                IllegalMove::NeedlessPass => "read.needless-pass",
                IllegalMove::GameOver => "read.game-over",
            };
            illegal(number, played, reason)
        }
        Fault::OutOfTurn { number, played } => illegal(number, played, "read.out-of-turn"),
        Fault::NotAMove { number, text } => {
            language.format("read.not-a-move", &[("number", number), ("text", text)])
        }
        Fault::BadBoard => language.text("read.bad-board").to_owned(),
        Fault::BadTag(text) => language.format("read.bad-tag", &[("text", text)]),
        Fault::BadName => language.text("read.bad-name").to_owned(),
        Fault::BadJson => language.text("read.bad-json").to_owned(),
        Fault::BadLink => language.text("link.damaged").to_owned(),
        Fault::NewerLink => language.text("link.newer").to_owned(),
        Fault::Unsupported(kind) => language.format("read.unsupported", &[("kind", kind)]),
        Fault::CutOff => language.text("read.cut-off").to_owned(),
        Fault::BadSheet { number } => language.format("read.bad-sheet", &[("number", number)]),
        Fault::LateSetup => language.text("read.late-setup").to_owned(),
        Fault::TooLong => language.text("read.too-long").to_owned(),
    }
}
