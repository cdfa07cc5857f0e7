//! What the coach says about a move, and about a game.

use std::fmt::Display;

use crate::coach::hint::Merit;
use crate::coach::puzzle::Example;
use crate::coach::review::{Daring, Flaw, Idea, Reason, Review, Value, Verdict};
use crate::engine::{ByColor, Color, Move, Position, Square};
use crate::session::Preferences;
use crate::table::Played;
use crate::text::Language;
use crate::workbench::{CHAR_WIDTH, shortened};

/// A lead that turns into a deficit can cost more, but no player would believe it.
const MOST_DISCS: i32 = 64;
/// An estimated lead of fewer discs is no lead to speak of.
const CLEAR_DISCS: i32 = 4;
/// A side with a longer name goes by its colour.
const LONGEST_NAME: usize = 12;
const NAME_WIDTH: i32 = 14 * CHAR_WIDTH;

pub type Blanks<'a> = [(&'a str, &'a dyn Display)];

/// Whom the coach is talking to, and what the sides are called.
pub struct Words {
    pub language: Language,
    /// The side that is addressed as "you".
    pub pupil: Option<Color>,
    pub names: ByColor<String>,
}

impl Words {
    /// The sides go by their colours.
    pub fn to(pupil: Color, preferences: Preferences) -> Words {
        Words::new(Some(pupil), &ByColor::default(), preferences)
    }

    pub fn new(pupil: Option<Color>, names: &ByColor<String>, preferences: Preferences) -> Words {
        let fits = |name: &String| (1..=LONGEST_NAME).contains(&name.chars().count());
        let name = |color| match fits(&names[color]) && names.black != names.white {
            true => names[color].clone(),
            false => preferences.color_name(color).to_owned(),
        };
        Words { language: preferences.language, pupil, names: ByColor::from_fn(name) }
    }

    /// A sentence about `side`, which is `{name}` in it, or its twin `KEY-you` for the pupil. The
    /// other side is `{other}`.
    pub fn about(&self, key: &str, side: Color, blanks: &Blanks) -> String {
        let ending = if self.pupil == Some(side) { "-you" } else { "" };
        self.fill(&[key, ending].concat(), side, blanks)
    }

    /// In any sentence, `{mover}` is `side` as an object: "you", or its name.
    pub fn fill(&self, key: &str, side: Color, blanks: &Blanks) -> String {
        let (name, you) = (self.names[side].as_str(), self.language.text("coach.to-you"));
        let mover = if self.pupil == Some(side) { you } else { name };
        let sides: &Blanks = &[("name", &name), ("mover", &mover), ("other", &self.names[!side])];
        self.language.format(key, &[sides, blanks].concat())
    }

    /// What the move cost and, if it is a mistake, why, and what the better move achieves.
    pub fn judgement(&self, verdict: &Verdict) -> String {
        let key = match verdict.cost() {
            _ if verdict.position.legal_moves().len() == 1 => "judge.forced",
            0 => "judge.best",
            _ if !verdict.is_surely_worse() => "judge.close",
            _ => cost_key(verdict),
        };
        let mut sentences = vec![self.on_moves(key, verdict)];
        match verdict.is_mistake() {
            true => sentences.extend([self.flaw(verdict), self.remedy(verdict)]),
            false => sentences
                .extend(verdict.is_surely_worse().then(|| self.on_moves("judge.better", verdict))),
        }
        sentences.join(" ")
    }

    /// A sentence with the played `{move}`, the `{best}` one and the `{discs}` between them.
    pub fn on_moves(&self, key: &str, verdict: &Verdict) -> String {
        let (played, best, cost) = (verdict.played.played, verdict.best.played, verdict.cost());
        self.fill(key, verdict.mover(), &[("move", &played), ("best", &best), ("discs", &cost)])
    }

    /// What is wrong with a mistake. It does not name the better move.
    pub fn flaw(&self, verdict: &Verdict) -> String {
        match verdict.reason() {
            Some(reason) => self.explanation(reason, verdict.mover()),
            None if verdict.value.is_exact => self.outcome("reason.played-out", verdict, 0),
            None => self.language.text("reason.deep").to_owned(),
        }
    }

    /// What the better move achieves that the mistake does not.
    pub fn remedy(&self, verdict: &Verdict) -> String {
        let (mover, best) = (verdict.mover(), verdict.best.played);
        if let Some(reason) = verdict.reason() {
            let id = match (reason.flaw, best == reason.square.into()) {
                (Flaw::GivesUpCorner | Flaw::MissesCorner, true) => "takes-corner",
                (Flaw::LetsWedgeIn, true) => "fills-gap",
                (flaw, _) => flaw.id(),
            };
            return self.on_reason(&format!("remedy.{id}"), reason, mover, &best);
        }
        let merit = |played: Move| Some(Merit::of(verdict.position, played.square()?));
        match merit(best).filter(|it| *it != Merit::LiesAhead && self.pupil == Some(mover)) {
            _ if verdict.value.is_exact => self.outcome("remedy.played-out", verdict, 1),
            Some(found) if merit(verdict.played.played).is_some_and(|it| it > found) => {
                hint(found, best, self.language)
            }
            _ => self.on_moves("remedy.deep", verdict),
        }
    }

    pub fn explanation(&self, reason: Reason, mover: Color) -> String {
        self.on_reason(&format!("reason.{}", reason.flaw.id()), reason, mover, &"")
    }

    fn on_reason(&self, key: &str, reason: Reason, mover: Color, best: &dyn Display) -> String {
        let [has, instead] = reason.counts;
        // A pass is named with the disc that follows it.
        let next_turn = if reason.flaw == Flaw::HasToPass { 4 } else { 2 };
        let when = self.language.text(if reason.plies <= next_turn {
            "reason.next"
        } else {
            "reason.later"
        });
        let blanks: &Blanks = &[
            ("square", &reason.square),
            ("has", &has),
            ("instead", &instead),
            ("when", &when),
            ("best", best),
        ];
        self.fill(key, mover, blanks)
    }

    /// The discs that the mover ends with in the played line, at 0, or in the best, at 1.
    fn outcome(&self, key: &str, verdict: &Verdict, line: usize) -> String {
        let value = [verdict.played, verdict.best][line];
        let discs = (MOST_DISCS + value.score.whole_discs()) / 2;
        self.fill(key, verdict.mover(), &[("move", &value.played), ("discs", &discs)])
    }

    /// All there is to say about the game's own move at `ply`, once it has a verdict.
    pub fn comment(&self, review: &Review, ply: usize) -> Option<String> {
        let verdict = review.verdict(ply)?;
        if let Some(praise) = review.praise(ply) {
            let key = match praise.daring {
                Daring::LeavesCorner => "judge.leaves-corner",
                Daring::RisksCorner => "judge.risks-corner",
            };
            let natural = praise.natural;
            let costs = self.language.format(
                if natural.value.is_exact { "judge.natural" } else { "judge.natural-about" },
                &[("move", &natural.played.played), ("discs", &natural.cost().min(MOST_DISCS))],
            );
            return Some(format!("{} {costs}", self.on_moves(key, &verdict)));
        }
        let judgement = self.judgement(&verdict);
        Some(match review.turning_point() == Some(ply) && review.progress() == 1.0 {
            true => format!("{} {judgement}", self.language.text("review.turns-here")),
            false => judgement,
        })
    }

    /// How a game ended that was played out.
    pub fn result(&self, end: Position) -> Option<String> {
        let (score, leader) = (end.is_over().then(|| end.final_score())?, end.leader());
        let Some(winner) = leader else {
            return Some(self.language.text("summary.drawn").to_owned());
        };
        let blanks: &Blanks = &[("won", &score[winner]), ("lost", &score[!winner])];
        Some(self.about("summary.won", winner, blanks))
    }

    /// Who stands better, by the same value that the graph shows. `lead` is that of `side`.
    pub fn standing(&self, side: Color, lead: Value) -> String {
        let discs = lead.score.whole_discs();
        let leader = if discs > 0 { side } else { !side };
        match discs.abs() {
            1.. if lead.is_exact => self.about("standing.won", leader, &[]),
            CLEAR_DISCS.. => self.about("standing.better", leader, &[]),
            _ => self.language.text("standing.level").to_owned(),
        }
    }

    /// The same just before a move.
    pub fn standing_before(&self, verdict: &Verdict) -> String {
        self.standing(verdict.mover(), Value { score: verdict.best.score, ..verdict.value })
    }

    /// How the game ended, and where it turned. `None` until its end has a value.
    pub fn summary(&self, review: &Review) -> Option<String> {
        let (end, text) = (review.end(), |key| self.language.text(key));
        let result = self.result(end).or_else(|| {
            let lead = review.notebook.lead(end, Color::Black)?;
            Some(format!("{} {}", text("summary.open"), self.standing(Color::Black, lead)))
        })?;
        let Some(ply) = review.turning_point() else {
            return Some(format!("{result} {}", text("review.no-turn")));
        };
        let verdict = review.verdict(ply)?;
        let blanks: &Blanks = &[
            ("number", &review.move_number(ply)),
            ("move", &verdict.played.played),
            ("best", &verdict.best.played),
            ("standing", &self.standing_before(&verdict)),
        ];
        Some(format!("{result} {}", self.about("review.turned", verdict.mover(), blanks)))
    }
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

pub fn hint(merit: Merit, played: Move, language: Language) -> String {
    let (key, count) = merit.words();
    language.format(key, &[("square", &played), ("count", &count)])
}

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

/// What the course counts, and a line with that count for the move to each of `squares`.
pub fn counts(example: &Example, squares: &[Square], language: Language) -> String {
    let heading = language.text(&format!("counted.{}", example.measure.id()));
    squares.iter().fold(heading.to_owned(), |text, &square| {
        let count = example.measure.squares(example.position, square).len();
        text + "\n" + &language.format("course.count", &[("move", &square), ("count", &count)])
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
