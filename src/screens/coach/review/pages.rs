//! The pages of a review, and what the coach says on each.

use crate::coach::review::{Fault, Idea, Lesson, Review, Verdict};
use crate::engine::{Color, Score};
use crate::narrator::Mood;
use crate::records::preparation::Exit;
use crate::screens::coach::words::{Blanks, Words, advice, chapter_name};
use crate::session::coach::Findings;
use crate::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Lesson,
    /// Where the game left the pupil's repertoire.
    Exit(Exit),
    /// By its index among the moments.
    Moment(usize, View),
    Advice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The position before the move, with both moves marked.
    Choice,
    Played,
    Better,
}

/// A review that is ready to be read.
#[derive(Clone, Copy)]
pub struct Pages<'a> {
    pub review: &'a Review,
    pub findings: &'a Findings,
    pub pupil: Color,
    pub exit: Option<Exit>,
}

impl<'a> Pages<'a> {
    pub fn all(self) -> impl Iterator<Item = Page> {
        let views =
            |index| [View::Choice, View::Played, View::Better].map(|it| Page::Moment(index, it));
        let moments = (0..self.findings.moments.len()).flat_map(views);
        [Page::Lesson]
            .into_iter()
            .chain(self.exit.map(Page::Exit))
            .chain(moments)
            .chain([Page::Advice])
    }

    /// The ply of a moment, and the verdict on its move.
    pub fn moment(self, index: usize) -> (usize, Verdict<'a>) {
        let ply = self.findings.moments[index];
        (ply, self.review.verdict(ply).expect("a moment is a move with a verdict"))
    }

    pub fn idea(self) -> Option<Idea> {
        self.findings.lesson.as_ref().map(Lesson::idea)
    }

    fn has_won(self) -> bool {
        self.review.end().is_over() && self.review.end().leader() == Some(self.pupil)
    }

    pub fn mood(self, page: Page) -> Mood {
        match page {
            Page::Lesson if self.has_won() => Mood::Triumphant,
            Page::Moment(_, View::Played) => Mood::Worried,
            Page::Moment(_, View::Better) | Page::Advice => Mood::Pleased,
            _ => Mood::Calm,
        }
    }

    pub fn title(self, page: Page, words: &Words) -> String {
        let language = words.language;
        match page {
            Page::Lesson => language.text("tutor.title-lesson").to_owned(),
            Page::Moment(index, _) => {
                let all = self.findings.moments.len();
                language.format("tutor.title-moment", &[("number", &(index + 1)), ("all", &all)])
            }
            Page::Exit(_) => language.text("repertoire.title").to_owned(),
            Page::Advice => language.text("tutor.title-advice").to_owned(),
        }
    }

    pub fn words(self, page: Page, words: &Words) -> String {
        let text = |key| words.language.text(key).to_owned();
        let sentences = match page {
            Page::Lesson => {
                let is_lost =
                    self.review.end().leader() == Some(!self.pupil) && self.review.end().is_over();
                let lesson = self.findings.lesson.as_ref().map(|it| self.lesson(it, words));
                let opening = match self.has_won() {
                    true => lesson.is_some().then_some("tutor.won"),
                    false => is_lost.then_some("tutor.lost"),
                };
                let none = if is_lost || !self.findings.moments.is_empty() {
                    "tutor.no-habit"
                } else {
                    "tutor.flawless"
                };
                vec![opening.map(text), Some(lesson.unwrap_or_else(|| text(none)))]
            }
            Page::Moment(index, view) => {
                let (ply, verdict) = self.moment(index);
                let say = |key| Some(words.on_moves(key, &verdict));
                match view {
                    View::Choice => {
                        let turns = !self.has_won() && self.review.fall(self.pupil) == Some(ply);
                        let number = self.review.move_number(ply);
                        let key = match turns {
                            true if verdict.best.score >= Score::DRAW => "tutor.turning",
                            true => "tutor.costly",
                            false => "tutor.move",
                        };
                        let place = words.language.format(key, &[("number", &number)]);
                        vec![
                            Some(place),
                            Some(words.standing_before(&verdict)),
                            say("tutor.choice"),
                        ]
                    }
                    View::Played => vec![say("tutor.played"), Some(words.flaw(&verdict))],
                    View::Better => vec![say("tutor.better"), Some(words.remedy(&verdict))],
                }
            }
            Page::Exit(exit) => vec![Some(exit_in_words(exit, words.language))],
            Page::Advice => match &self.findings.lesson {
                Some(lesson) => {
                    let (idea, language) = (lesson.idea(), words.language);
                    let tip = match lesson.fault {
                        Fault::Neglects(_) => advice(idea, language),
                        fault => language.text(&format!("tutor.tip-{}", fault.id())),
                    };
                    let name = chapter_name(idea, language);
                    vec![Some(
                        language.format("tutor.advice", &[("advice", &tip), ("name", &name)]),
                    )]
                }
                None if self.has_won() => vec![Some(text("tutor.play-on"))],
                None => vec![Some(text("tutor.play-again"))],
            },
        };
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn lesson(self, lesson: &Lesson, words: &Words) -> String {
        let say = |key: &str, ply, [own, theirs]: [usize; 2]| {
            let number = self.review.move_number(ply);
            let blanks: &Blanks = &[("number", &number), ("own", &own), ("theirs", &theirs)];
            words.fill(key, self.pupil, blanks)
        };
        let pinch = lesson.pinch.filter(|_| lesson.idea() == Idea::Mobility).map(|pinch| {
            say(
                if pinch.counts[0] == 1 { "fault.pinch-one" } else { "fault.pinch" },
                pinch.ply,
                pinch.counts,
            )
        });
        let key = format!("fault.{}", lesson.fault.id());
        let first = match (lesson.fault, lesson.peak) {
            (Fault::Greed, Some(peak)) => say(&key, peak.ply, peak.counts),
            _ => say(&key, lesson.plies[0], [lesson.plies.len(), 0]),
        };
        let rest = match lesson.fault {
            Fault::Greed => pinch.or_else(|| Some(words.fill("fault.targets", self.pupil, &[]))),
            Fault::Neglects(_) if !shows_curves(lesson) => {
                Some(words.language.text("fault.where").to_owned())
            }
            _ => pinch,
        };
        rest.map_or(first.clone(), |rest| format!("{first} {rest}"))
    }
}

/// Whether the evidence is both sides' discs and moves over time, rather than squares.
pub fn shows_curves(lesson: &Lesson) -> bool {
    lesson.fault == Fault::Greed || lesson.idea() == Idea::Mobility && lesson.pinch.is_some()
}

fn exit_in_words(Exit { discs, played, prepared }: Exit, language: Language) -> String {
    let key = if prepared.is_some() { "repertoire.you-left" } else { "repertoire.they-left" };
    language.format(
        key,
        &[("number", &(discs + 1)), ("move", &played), ("prepared", &prepared.unwrap_or(played))],
    )
}
