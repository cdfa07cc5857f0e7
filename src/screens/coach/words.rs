//! What the coach says about a move, and about a game.

use std::fmt::Display;

use crate::coach::review::{Daring, Flaw, Idea, Reason, Review, Story, Value, Verdict};
use crate::engine::analysis::values::MoveValue;
use crate::engine::{ByColor, Color, Move};
use crate::session::Preferences;
use crate::table::Played;
use crate::text::Language;
use crate::workbench::{CHAR_WIDTH, shortened};

/// A lead that turns into a deficit can cost more, but no player would believe it.
const MOST_DISCS: i32 = 64;
const NAME_WIDTH: i32 = 14 * CHAR_WIDTH;
/// How much of a line is spelt out where no idea explains it.
const SPELT_PLIES: usize = 3;

/// `+4` if that is exact, and `≈+4` if it is an estimate.
pub fn figure(value: Value) -> String {
    let sign = if value.is_exact { "" } else { "≈" };
    match value.score.whole_discs() {
        0 => format!("{sign}0"),
        discs => format!("{sign}{discs:+}"),
    }
}

/// Discs to a tenth, with the language's decimal sign.
pub fn to_a_tenth(discs: f32, language: Language) -> String {
    let tenths = (10.0 * discs).round() as u32;
    language.format("review.decimal", &[("whole", &(tenths / 10)), ("tenth", &(tenths % 10))])
}

/// What the move cost, why, and what the better move achieves.
pub fn judgement(verdict: &Verdict, preferences: Preferences) -> String {
    judge(verdict, verdict.is_mistake(), preferences)
}

/// The sentence that says how many discs the move lost.
pub fn cost_key(verdict: &Verdict) -> &'static str {
    match verdict.cost() {
        cost if cost > MOST_DISCS => "judge.throws-away",
        _ if verdict.throws_away_win() => "judge.costs-win",
        _ if verdict.value.is_exact => "judge.costs",
        _ => "judge.costs-about",
    }
}

fn judge(verdict: &Verdict, must_explain: bool, preferences: Preferences) -> String {
    let (played, best, cost) = (verdict.played.played, verdict.best.played, verdict.cost());
    let key = match cost {
        _ if verdict.position.legal_moves().len() == 1 => "judge.forced",
        0 => "judge.best",
        1 => "judge.close",
        _ => cost_key(verdict),
    };
    let say = |key| {
        preferences.language.format(key, &[("move", &played), ("best", &best), ("discs", &cost)])
    };
    let (mover, mut sentences) = (verdict.mover(), vec![say(key)]);
    let better = (cost > 1).then(|| say("judge.better"));
    match verdict.reason() {
        Some(reason) => sentences.extend([
            explanation(reason, mover, preferences),
            remedy(reason, mover, best, preferences),
        ]),
        None if must_explain => {
            let [played, best] =
                [verdict.played, verdict.best].map(|it| sequel(it, mover, preferences));
            sentences.extend([Some(played), better, Some(best)].into_iter().flatten());
        }
        None => sentences.extend(better),
    }
    sentences.join(" ")
}

/// What is wrong with a move of `mover`. It does not name the better one.
pub fn explanation(reason: Reason, mover: Color, preferences: Preferences) -> String {
    tell(&format!("reason.{}", reason.flaw.id()), reason, mover, &"", preferences)
}

/// What `best` achieves that the flawed move does not.
pub fn remedy(reason: Reason, mover: Color, best: Move, preferences: Preferences) -> String {
    let id = match (reason.flaw, best == reason.square.into()) {
        (Flaw::GivesUpCorner | Flaw::MissesCorner | Flaw::OpensCorner, true) => "takes-corner",
        (Flaw::LetsWedgeIn, true) => "fills-gap",
        (flaw, _) => flaw.id(),
    };
    tell(&format!("remedy.{id}"), reason, mover, &best, preferences)
}

fn tell(
    key: &str,
    reason: Reason,
    mover: Color,
    best: &dyn Display,
    preferences: Preferences,
) -> String {
    let (language, [has, instead]) = (preferences.language, reason.counts);
    let when = language.text(if reason.plies <= 2 { "reason.next" } else { "reason.later" });
    let values: [(_, &dyn Display); 7] = [
        ("mover", &preferences.color_name(mover)),
        ("other", &preferences.color_name(!mover)),
        ("square", &reason.square),
        ("has", &has),
        ("instead", &instead),
        ("when", &when),
        ("best", best),
    ];
    language.format(key, &values)
}

/// The first moves of a line, and what comes of it.
fn sequel(value: &MoveValue, mover: Color, preferences: Preferences) -> String {
    let discs = value.score.whole_discs();
    let key = match (value.is_exact, discs.abs()) {
        (true, 0) => "judge.line-draws",
        (true, _) => "judge.line-wins",
        (false, 0 | 1) => "judge.line-level",
        (false, _) => "judge.line-leads",
    };
    let squares = value.line.iter().map_while(|played| played.square()).take(SPELT_PLIES);
    let line = squares.map(|square| square.name()).collect::<Vec<_>>().join(", ");
    let leader = preferences.color_name(if discs > 0 { mover } else { !mover });
    preferences
        .language
        .format(key, &[("line", &line), ("color", &leader), ("discs", &discs.abs())])
}

/// The key of the sentence that explains the players' word in a flaw's texts, if they use one.
fn term(flaw: Flaw) -> Option<&'static str> {
    use Flaw::*;
    Some(match flaw {
        WidensFrontier | IsPoisoned => "term.frontier",
        AllowsQuietAnswer | GivesAccess | LosesAccess => "term.quiet",
        GivesMoves | LeavesFewMoves => "term.mobility",
        RunsOutOfSafeMoves | LetsOpponentOff => "term.safe",
        LosesStableDiscs => "term.stable",
        LetsWedgeIn => "term.wedge",
        LosesUnbalancedEdge | SparesUnbalancedEdge => "term.unbalanced",
        WastesTempo => "term.tempo",
        SpendsFreeMove => "term.free-move",
        LeavesDiagonal => "term.diagonal",
        LosesLastMove => "term.parity",
        _ => return None,
    })
}

/// All there is to say about the game's own move at `ply`, once it has a verdict.
///
/// A term is explained at the first move that needs it, and at the turning point, since that is
/// where most readers go first.
pub fn comment(review: &Review, ply: usize, preferences: Preferences) -> Option<String> {
    let (language, verdict) = (preferences.language, review.verdict(ply)?);
    if let Some(praise) = review.praise(ply) {
        let key = match praise.daring {
            Daring::LeavesCorner => "judge.leaves-corner",
            Daring::RisksCorner => "judge.risks-corner",
        };
        let (played, natural) = (verdict.played.played, praise.natural);
        let costs = language.format(
            if natural.value.is_exact { "judge.natural" } else { "judge.natural-about" },
            &[("move", &natural.played.played), ("discs", &natural.cost().min(MOST_DISCS))],
        );
        return Some(format!("{} {costs}", language.format(key, &[("move", &played)])));
    }
    let turns_here = review.turning_point() == Some(ply) && review.progress() == 1.0;
    let term_at = |ply| term(review.verdict(ply)?.reason()?.flaw);
    let new_term =
        term_at(ply).filter(|&key| turns_here || (0..ply).all(|it| term_at(it) != Some(key)));
    let judgement = judge(&verdict, turns_here || verdict.is_mistake(), preferences);
    let sentences = [
        turns_here.then(|| language.text("review.turns-here")),
        Some(&judgement),
        new_term.map(|key| language.text(key)),
    ];
    Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

/// How the game went, the moment that decided it, and the one thing for `pupil` to practise. With
/// no pupil, that goes to whoever lost more discs. `None` until the moves are valued.
pub fn summary(review: &Review, pupil: Option<Color>, preferences: Preferences) -> Option<String> {
    let language = preferences.language;
    let pupil = pupil.or(review.weaker_side())?;
    let moment = match review.turning_point().and_then(|ply| Some((ply, review.verdict(ply)?))) {
        Some((ply, verdict)) => {
            let values: [(_, &dyn Display); 4] = [
                ("number", &review.move_number(ply)),
                ("color", &preferences.color_name(verdict.mover())),
                ("move", &verdict.played.played),
                ("best", &verdict.best.played),
            ];
            language.format("review.turned", &values)
        }
        None => language.text("review.no-turn").to_owned(),
    };
    let (color, weakness) = (preferences.color_name(pupil), review.card(pupil).weakness());
    let advice = match weakness {
        Some(idea) => language
            .format("summary.practise", &[("color", &color), ("advice", &advice(idea, language))]),
        None => language.format("summary.no-weakness", &[("color", &color)]),
    };
    Some(format!("{} {moment} {advice}", story(review, preferences)?))
}

fn story(review: &Review, preferences: Preferences) -> Option<String> {
    let language = preferences.language;
    let decided = |key, winner: Color, ply, score: ByColor<u8>| {
        let values: [(_, &dyn Display); 5] = [
            ("winner", &preferences.color_name(winner)),
            ("loser", &preferences.color_name(!winner)),
            ("number", &review.move_number(ply)),
            ("won", &score[winner]),
            ("lost", &score[!winner]),
        ];
        language.format(key, &values)
    };
    Some(match review.story()? {
        Story::Led { winner, since, score } => decided("summary.led", winner, since, score),
        Story::Turned { winner, until, score } => decided("summary.comeback", winner, until, score),
        Story::Drawn => language.text("summary.drawn").to_owned(),
        Story::Open(None) => language.text("summary.open-level").to_owned(),
        Story::Open(Some((leader, lead))) => language.format(
            if lead.is_exact { "summary.open-won" } else { "summary.open-better" },
            &[("color", &preferences.color_name(leader)), ("discs", &lead.score.whole_discs())],
        ),
    })
}

/// What to do about an idea, in a few plain words.
pub fn advice(idea: Idea, language: Language) -> &'static str {
    language.text(&format!("advice.{}", idea.id()))
}

/// A heading with the name of the player whom it is about.
pub fn heading(key: &str, name: &str, language: Language) -> String {
    let name = shortened(name, NAME_WIDTH);
    language.format("coach.whose", &[("what", &language.text(key)), ("name", &name)])
}

pub fn chapter_name(idea: Idea, language: Language) -> &'static str {
    language.text(&format!("chapter.{}", idea.id()))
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
