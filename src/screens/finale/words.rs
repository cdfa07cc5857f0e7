//! The result in words.

use crate::engine::ByColor;
use crate::records::{Ending, Standing, StoredGame};
use crate::screens::parts::stars;
use crate::session::Earnings;
use crate::text::Language;

pub fn headline(stored: &StoredGame, names: &ByColor<String>, language: Language) -> String {
    let person = stored
        .person_against_level()
        .map(|(side, _)| side)
        .or(stored.friend().map(|friend| !friend));
    match stored.winner() {
        _ if stored.ending == Ending::Stopped => language.text("verdict.stopped").to_owned(),
        None => language.text("verdict.draw").to_owned(),
        Some(side) if Some(side) == person => language.text("verdict.you-win").to_owned(),
        Some(side) => language.format("verdict.wins", &[("name", &names[side])]),
    }
}

/// How the game came to count as it does, a line each.
pub fn small_print(
    stored: &StoredGame,
    names: &ByColor<String>,
    language: Language,
) -> Vec<String> {
    let position = stored.game.position();
    let ByColor { black, white } = position.final_score();
    let ending = match stored.ending {
        Ending::Resigned(side) => {
            Some(language.format("verdict.resigned", &[("name", &names[side])]))
        }
        Ending::OutOfTime(side) => Some(language.format("clock.up", &[("name", &names[side])])),
        Ending::PlayedOut if !position.empties().is_empty() => {
            Some(language.format("verdict.empties", &[("black", &black), ("white", &white)]))
        }
        _ => None,
    };
    let standing = match stored.standing() {
        _ if stored.ending == Ending::Stopped => Some("verdict.not-counted"),
        Standing::Continued => Some("verdict.continued"),
        Standing::StandIn => Some("verdict.stand-in"),
        Standing::Helped => Some("verdict.assisted"),
        Standing::HandicapForPerson => Some("verdict.handicap-taken"),
        Standing::HandicapForComputer => Some("verdict.handicap-given"),
        Standing::Rated | Standing::Stopped | Standing::NoComputerOpponent => None,
    };
    ending.into_iter().chain(standing.map(|key| language.text(key).to_owned())).collect()
}

/// How to beat the opponent, whom to play instead, or what its next star takes.
pub fn advice(earnings: &Earnings, language: Language) -> Option<String> {
    if earnings.is_tip_due {
        return Some(stars::tip(language, earnings.level));
    }
    if let Some(level) = earnings.easier {
        return Some(language.format("verdict.easier", &[("name", &language.level_name(level))]));
    }
    let feat = *stars::feats(language, earnings.level).get(usize::from(earnings.stars[1]))?;
    Some(language.format("verdict.next-star", &[("feat", &feat)]))
}
