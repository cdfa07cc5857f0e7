//! What the coach suggests that a player does next: in words, and done.

use super::course::Chapter;
use super::puzzles::Solving;
use super::words::{advice, chapter_name};
use crate::coach::NextStep;
use crate::coach::review::Idea;
use crate::records::{PlayerId, Statistics};
use crate::screens::frame::screen::Shell;
use crate::session::coach::GameSearch;
use crate::session::{self, CoachContext};
use crate::text::Language;

/// A player's figures, with the search of their games that keeps them up to date.
pub struct Pupil {
    pub player: PlayerId,
    pub statistics: Statistics,
    /// `None` until the player's games have been looked up.
    search: Option<GameSearch>,
    /// Another screen has been up since, and may have changed them.
    is_stale: bool,
}

impl Pupil {
    pub fn new(player: PlayerId) -> Pupil {
        Pupil { player, statistics: Statistics::default(), search: None, is_stale: true }
    }

    pub fn is_up_to_date(&self) -> bool {
        self.search.as_ref().is_some_and(GameSearch::is_done)
    }

    pub fn update<C: 'static>(&mut self, context: &mut CoachContext, shell: &mut Shell<C>) {
        if std::mem::take(&mut self.is_stale) {
            self.search = None;
            self.statistics = Statistics::of(self.player, &context.store.history());
        }
        super::puzzles::search_games(&mut self.search, self.player, context, shell);
    }

    /// Leaves the engine to the screen that comes up.
    pub fn pause(&mut self) {
        self.search.iter_mut().for_each(GameSearch::pause);
        self.is_stale = true;
    }

    /// The sentence, and the label of the button that takes the step.
    pub fn words(&self, step: NextStep, language: Language) -> (String, String) {
        let chapter = |key, idea: Idea| {
            let name = chapter_name(idea, language);
            let words =
                language.format(key, &[("name", &name), ("advice", &advice(idea, language))]);
            (words, name.to_owned())
        };
        let (words, label) = match step {
            NextStep::Drills => (
                language.text("progress.drills").to_owned(),
                language.text("puzzle.title-drill").to_owned(),
            ),
            NextStep::Mend(idea) => chapter("progress.mend", idea),
            NextStep::Learn(idea) => chapter("progress.learn", idea),
            NextStep::Play => {
                let name = language.level_name(self.statistics.rating.suggested_opponent());
                (
                    language.format("progress.play", &[("name", &name)]),
                    language.text("new.play").to_owned(),
                )
            }
        };
        let key = match self.is_up_to_date() {
            _ if self.search.as_ref().is_some_and(GameSearch::has_failed) => "coach.no-engine",
            false => "puzzles.searching",
            true => return (words, label),
        };
        (language.text(key).to_owned(), label)
    }

    pub fn take<C: 'static>(&self, step: NextStep, context: &CoachContext, shell: &mut Shell<C>) {
        let player = self.player;
        match step {
            NextStep::Drills => {
                let drill = context.store.practice(player).next_drill(context.now.unix);
                drill.into_iter().for_each(|drill| shell.open(Solving::new(player, drill)));
            }
            NextStep::Mend(idea) | NextStep::Learn(idea) => shell.open(Chapter::new(player, idea)),
            NextStep::Play => {
                let level = self.statistics.rating.suggested_opponent();
                shell.send(session::Command::Challenge(player, level));
            }
        }
    }
}
