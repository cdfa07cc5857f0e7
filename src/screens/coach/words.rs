//! What the coach says about a move.

use crate::engine::review::{Flaw, Reason, Value, Verdict};
use crate::session::Preferences;
use crate::table::Played;

/// A lead that turns into a deficit can cost more, but no player would believe it.
const MOST_DISCS: i32 = 64;

/// `+4` if that is exact, and `≈+4` if it is an estimate.
pub fn figure(value: Value) -> String {
    let sign = if value.is_exact { "" } else { "≈" };
    match value.score.whole_discs() {
        0 => format!("{sign}0"),
        discs => format!("{sign}{discs:+}"),
    }
}

/// The reason that can be shown on the board, as a missed win cannot.
pub fn visible_reason(verdict: &Verdict) -> Option<Reason> {
    verdict.reasons().into_iter().find(|reason| reason.flaw != Flaw::MissesWin)
}

/// What the move cost, why, and what was better.
pub fn judgement(verdict: &Verdict, preferences: Preferences) -> String {
    let (played, best, cost) = (verdict.played.played, verdict.best.played, verdict.cost());
    let key = match cost {
        _ if verdict.position.legal_moves().len() == 1 => "judge.forced",
        0 => "judge.best",
        1 => "judge.close",
        _ if cost > MOST_DISCS => "judge.throws-away",
        _ if verdict.value.is_exact => "judge.costs",
        _ => "judge.costs-about",
    };
    let say = |key| {
        preferences.language.format(key, &[("move", &played), ("best", &best), ("discs", &cost)])
    };
    let missed_win = verdict.throws_away_win().then_some(Flaw::MissesWin);
    let flaws = missed_win.into_iter().chain(visible_reason(verdict).map(|reason| reason.flaw));
    let mut sentences = vec![say(key)];
    sentences.extend(flaws.map(|flaw| explanation(flaw, verdict, preferences)));
    sentences.extend((cost > 1).then(|| say("judge.better")));
    sentences.join(" ")
}

pub fn explanation(flaw: Flaw, verdict: &Verdict, preferences: Preferences) -> String {
    let (language, other) = (preferences.language, preferences.color_name(!verdict.mover()));
    let about = |key, square| language.format(key, &[("square", &square), ("other", &other)]);
    match flaw {
        Flaw::MissesWin => language.text("reason.win").to_owned(),
        Flaw::LosesEveryDisc => language.format("reason.wipe-out", &[("other", &other)]),
        Flaw::GivesUpCorner(corner) => about("reason.corner", corner),
        Flaw::LetsWedgeIn(square) => about("reason.wedge", square),
        Flaw::OpensCorner(corner) => about("reason.beside-corner", corner),
        Flaw::LosesLastMove(square) => about("reason.last-move", square),
        Flaw::LeavesFewMoves { left, possible } => {
            language.format("reason.few-moves", &[("left", &left), ("possible", &possible)])
        }
        Flaw::BuildsWall => language.format("reason.wall", &[("other", &other)]),
    }
}

/// A move, for a screen reader.
pub fn move_in_words(played: Played, preferences: Preferences) -> String {
    let name = preferences.color_name(played.side);
    match played.square {
        Some(square) => {
            preferences.language.format("coach.plays", &[("name", &name), ("square", &square)])
        }
        None => preferences.language.format("game.passes", &[("name", &name)]),
    }
}
